#pragma once

#include <ladder/index.hpp>

namespace ladder::cli {

/// Prints the graph as a stock boost::archive::text_oarchive of an
/// adjacency_list<vecS, vecS, undirectedS, std::string>, with the words in alphabetical order.
///
/// This is the command's and not the library's, so that the library links no compiled Boost.
void print_boost_archive(const Index& index);

}  // namespace ladder::cli
