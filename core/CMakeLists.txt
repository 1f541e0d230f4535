find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Sql)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Packaged REQUIRED IMPORTED_TARGET libhwy libjpeg libxxhash matio tomlplusplus)

# Found directly: oneDNN's CMake package asks for OpenCL, and OpenCV's for all its modules.
find_library(DNNL_LIBRARY dnnl REQUIRED)
find_library(OPENCV_CORE_LIBRARY opencv_core REQUIRED)
find_library(OPENCV_IMGPROC_LIBRARY opencv_imgproc REQUIRED)
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)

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

# The numeric folders are unusable without optimization, in a debug build too.
file(GLOB numeric CONFIGURE_DEPENDS compute/*.cpp descriptors/*.cpp vocabulary/*.cpp
     encoding/*.cpp pooling/*.cpp learning/*.cpp)
if(NOT CMAKE_UNITY_BUILD)
  set_source_files_properties(${numeric} PROPERTIES COMPILE_OPTIONS "-O2")
endif()
