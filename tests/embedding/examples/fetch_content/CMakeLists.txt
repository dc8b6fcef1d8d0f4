cmake_minimum_required(VERSION 3.21)
project(Solve LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(Ladder GIT_REPOSITORY "${LADDER_URL}" GIT_TAG "${LADDER_COMMIT}")
FetchContent_MakeAvailable(Ladder)

add_executable(solve solve.cpp)
target_link_libraries(solve PRIVATE Ladder::query Ladder::indexer)
