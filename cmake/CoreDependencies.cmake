# What the core links. The installed package includes this too, since the library is static.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Sql)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Packaged REQUIRED IMPORTED_TARGET libhwy libjpeg libpng libtiff-4 libxxhash
                  matio tomlplusplus)

# Found directly: oneDNN's CMake package asks for OpenCL, and OpenCV's for all its modules.
find_library(DNNL_LIBRARY dnnl REQUIRED)
find_library(OPENCV_CORE_LIBRARY opencv_core REQUIRED)
find_library(OPENCV_IMGPROC_LIBRARY opencv_imgproc REQUIRED)
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
