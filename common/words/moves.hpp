#pragma once

#include "common/words/lettering.hpp"
