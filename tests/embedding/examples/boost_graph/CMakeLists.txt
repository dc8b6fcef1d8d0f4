cmake_minimum_required(VERSION 3.21)
project(Central LANGUAGES CXX)

find_package(Ladder REQUIRED COMPONENTS query)
find_package(Boost 1.74 CONFIG REQUIRED)

add_executable(central central.cpp)
target_link_libraries(central PRIVATE Ladder::query Boost::headers)
