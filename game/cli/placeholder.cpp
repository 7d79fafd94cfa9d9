#include <marchland/core/cell.hpp>
