target_sources(ladder_query PRIVATE
  cheapest_ladder.cpp
  commonest_ladder.cpp
  ladder_graph.cpp
  ladder_view.cpp
  leg_solver.cpp
  pairs_solver.cpp
  reachable_words.cpp
  referee.cpp
  route_solver.cpp
  search_options.cpp
  searcher.cpp)
