# find_package(Poolbench) gives the target Poolbench::core.
include(${CMAKE_CURRENT_LIST_DIR}/CoreDependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/PoolbenchTargets.cmake)
