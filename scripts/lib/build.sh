# shellcheck shell=bash
# Sets `root` to the checkout, and defines `build` and `install_packages`.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

cores=$(getconf _NPROCESSORS_ONLN)

# build TARGET [CMAKE OPTION...]: builds in build/, and prints to stderr only.
build() {
    local target=$1 generator=()
    shift
    if [[ ! -f $root/build/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$root/build" "${generator[@]}" --log-level=WARNING "$@" >&2
    cmake --build "$root/build" --target "$target" --parallel "$cores" >&2
}
