# Gives a target the sources under the named folders, and the project's compiler settings.
# A unity build compiles each folder as one unit, which is what keeps a cold build short.
function(poolbench_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
      cmake_path(GET source PARENT_PATH parent)
      cmake_path(GET parent FILENAME group)
      # Highway includes a *_simd.cpp once for each instruction set, so it stays alone.
      if(NOT source MATCHES "_simd\\.cpp$")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
      endif()
    endforeach()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP CXX_EXTENSIONS OFF)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra)
endfunction()

# Precompiled headers speed up edits; a unity build has no use for them.
function(poolbench_precompile target)
  if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(${target} PRIVATE ${ARGN})
  endif()
endfunction()

# Lowers the optimization of a release build where it would cost build time and gain no speed.
function(poolbench_optimize level)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
  endforeach()
endfunction()
