# Builds into the program the site's scripts and styles, and the core as WebAssembly.
set(site "${PROJECT_SOURCE_DIR}/generator/site")
file(GLOB_RECURSE assets RELATIVE "${site}" CONFIGURE_DEPENDS "${site}/*.css" "${site}/*.js")
embed(arkshift_site builtin_site_files "${site}" ${assets})

set(ARKSHIFT_WASM_LLVM "/usr/lib/llvm-16" CACHE PATH "The LLVM that compiles the planner")
set(llvm "${ARKSHIFT_WASM_LLVM}")
set(folder "${CMAKE_CURRENT_BINARY_DIR}/planner")
# Debian's clang does not look there by itself.
set(headers "${llvm}/include/wasm32-wasi/c++/v1")

# One file of each package. A glob, so that the build notices when they are installed later.
set(toolchain
    "${llvm}/bin/clang++" "${llvm}/bin/wasm-ld" "${headers}/vector" "/usr/lib/wasm32-wasi/libc.a"
    "/usr/lib/wasm32-wasi/libc++abi.a" "${llvm}/lib/clang/*/lib/wasi/libclang_rt.builtins-wasm32.a")
set(missing "")
foreach(pattern IN LISTS toolchain)
  file(GLOB found CONFIGURE_DEPENDS "${pattern}")
  if(NOT found)
    set(missing "${pattern}")
    break()
  endif()
endforeach()

if(missing)
  message(NOTICE "Building without the pit planner: ${missing} is missing (sh scripts/packages.sh planner)")
  file(CONFIGURE OUTPUT "${folder}/none.wasm" CONTENT "")
  embed(arkshift_site builtin_planner_files "${folder}" none.wasm)
  return()
endif()

# One translation unit reads the standard library once.
file(GLOB_RECURSE sources RELATIVE "${PROJECT_SOURCE_DIR}/generator" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/generator/core/*.cpp" "${site}/browser/*.cpp")
list(PREPEND sources site/browser/missing_comparisons.hpp)
list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" unit ${sources})
file(CONFIGURE OUTPUT "${folder}/planner.cpp" CONTENT "${unit}")

set(exports model_buffer read_model open_stage clear_modifiers add_modifier score survey replay)
list(TRANSFORM exports PREPEND "-Wl,--export=")
set(compiler "${llvm}/bin/clang++" --target=wasm32-wasi -stdlib=libc++)
add_custom_command(
  OUTPUT "${folder}/planner.wasm"
  COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${compiler} -std=c++20 -O2 -DNDEBUG -fno-exceptions
          -mbulk-memory -mnontrapping-fptoint -msign-ext
          -ffp-contract=off -fno-math-errno -isystem "${headers}" "-I${PROJECT_SOURCE_DIR}/generator"
          -MMD -MF "${folder}/planner.d" -MT "${folder}/planner.wasm"
          -c "${folder}/planner.cpp" -o "${folder}/planner.o"
  COMMAND ${compiler} -mexec-model=reactor -Wl,--strip-all ${exports}
          "${folder}/planner.o" -o "${folder}/planner.wasm"
  DEPENDS "${folder}/planner.cpp"
  DEPFILE "${folder}/planner.d"
  COMMENT "Compiling the core to WebAssembly"
  VERBATIM)
embed(arkshift_site builtin_planner_files "${folder}" planner.wasm)
