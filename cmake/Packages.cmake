# `cpack` makes one Debian package of each component.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Poolbench project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME poolbench)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
    "Edit pooling bins and normalization, train classifiers on folders of images,
and compare the runs, in a window or on the command line.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# Qt loads its plugins at run time, so dpkg-shlibdeps does not see them.
set(plugins "libqt6sql6-sqlite, qt6-image-formats-plugins")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS
    "${plugins}, qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5), fonts-dejavu-core")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS
    "qt6-translations-l10n, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS slurm-client)

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libpoolbench-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
    "The core as a static library without widgets, with headers and a CMake package.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
    "${plugins}, qt6-base-dev, pkgconf, libdnnl-dev, libeigen3-dev, libhwy-dev, libjpeg-dev, \
libmatio-dev, libopencv-core-dev, libopencv-imgproc-dev, libpng-dev, libtiff-dev, \
libtomlplusplus-dev, libxxhash-dev")

set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
