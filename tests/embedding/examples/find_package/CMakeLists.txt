cmake_minimum_required(VERSION 3.21)
project(Solve LANGUAGES CXX)

find_package(Ladder REQUIRED)

add_executable(solve solve.cpp)
target_link_libraries(solve PRIVATE Ladder::query Ladder::indexer)
