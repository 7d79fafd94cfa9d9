#pragma once

#include "app/shell.hpp"

namespace marchland::app {

/// Offers back the unsaved work of games that did not end properly, newest first.
void offer_recovery(Shell& shell);

} // namespace marchland::app
