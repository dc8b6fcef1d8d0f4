#pragma once

#include <ladder/searcher.hpp>

#include "query/search/route_solver.hpp"

namespace ladder {

/// Sets the fault and the position of `verdict` to the first rule that its words break, if any.
void find_first_fault(const IndexData& index, const Route& route, Verdict& verdict);

}  // namespace ladder
