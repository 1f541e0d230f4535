cmake_minimum_required(VERSION 3.25)
project(Poolbench VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Workbench for bag-of-features image classification")

option(POOLBENCH_APP "Build the window and the command line" ${PROJECT_IS_TOP_LEVEL})
option(POOLBENCH_TESTS "Build the tests and benchmarks" OFF)

include(cmake/Targets.cmake)

add_subdirectory(core)
if(POOLBENCH_APP)
  add_subdirectory(ui)
  add_subdirectory(app)
  poolbench_optimize(-O1 poolbench_ui poolbench)
endif()
if(POOLBENCH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
  include(cmake/Packages.cmake)
endif()
