# Run by CPack on the staged tree. Debian wants a changelog, and it and the man page compressed.

set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
set(ENV{LC_ALL} C)
execute_process(COMMAND date -R OUTPUT_VARIABLE today COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${share}/doc/marchland/changelog"
  "marchland (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
  "  * Marchland ${CPACK_PACKAGE_VERSION}. Its changes are in the Git history.\n\n"
  " -- ${CPACK_PACKAGE_CONTACT}  ${today}")
file(CHMOD "${share}/doc/marchland/changelog"
     PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9n "${share}/doc/marchland/changelog" "${share}/man/man6/marchland.6"
                COMMAND_ERROR_IS_FATAL ANY)
