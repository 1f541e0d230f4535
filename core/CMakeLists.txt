include(${PROJECT_SOURCE_DIR}/cmake/CoreDependencies.cmake)

add_library(poolbench_core STATIC)
add_library(Poolbench::core ALIAS poolbench_core)
poolbench_sources(poolbench_core compute cache dataset descriptors vocabulary encoding pooling
                  learning settings experiment store workspace report)
target_include_directories(poolbench_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(poolbench_core SYSTEM PRIVATE ${OPENCV_INCLUDE_DIR})
target_compile_definitions(poolbench_core
  PUBLIC EIGEN_DONT_PARALLELIZE
  PRIVATE POOLBENCH_VERSION="${PROJECT_VERSION}")
target_link_libraries(poolbench_core
  PUBLIC Qt6::Core Qt6::Gui Eigen3::Eigen Threads::Threads
  PRIVATE Qt6::Sql PkgConfig::Packaged OpenMP::OpenMP_CXX
          ${DNNL_LIBRARY} ${OPENCV_CORE_LIBRARY} ${OPENCV_IMGPROC_LIBRARY})

# Left out: SSSE3 only costs build time, and the kernels keep vectors in arrays, which the
# scalable instruction sets do not allow.
target_compile_definitions(poolbench_core PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

# The numeric folders are unusable without optimization, in a debug build too.
file(GLOB numeric CONFIGURE_DEPENDS compute/*.cpp descriptors/*.cpp vocabulary/*.cpp
     encoding/*.cpp pooling/*.cpp learning/*.cpp experiment/features/*.cpp
     experiment/training/*.cpp)
if(NOT CMAKE_UNITY_BUILD)
  set_source_files_properties(${numeric} PROPERTIES COMPILE_OPTIONS "-O2")
endif()
