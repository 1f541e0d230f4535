# A project of its own that uses Poolbench's core: installed, or fetched from POOLBENCH_URL.
cmake_minimum_required(VERSION 3.25)
project(CompareLayouts LANGUAGES CXX)

if(POOLBENCH_URL)
  include(FetchContent)
  FetchContent_Declare(Poolbench GIT_REPOSITORY ${POOLBENCH_URL} GIT_TAG main)
  FetchContent_MakeAvailable(Poolbench)
else()
  find_package(Poolbench 0.1 REQUIRED)
endif()

add_executable(compare_layouts main.cpp)
target_link_libraries(compare_layouts PRIVATE Poolbench::core)
