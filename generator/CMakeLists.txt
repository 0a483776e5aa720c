add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow)
# In a unity build g++ takes every source for a header, which this warning is about.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
if(ARKSHIFT_WERROR)
  add_compile_options(-Werror)
endif()

# Units this large spend a tenth of their time in g++'s garbage collector, unless it waits (in KiB).
add_compile_options($<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:--param=ggc-min-heapsize=800000>)

# A folder is a target, compiled as one unit. It can use only the folders that it links.
function(layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/cli/main\\.cpp$|/browser/")
  add_library(arkshift_${name} STATIC ${sources})
  set_target_properties(arkshift_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  list(TRANSFORM ARGN PREPEND arkshift_)
  target_link_libraries(arkshift_${name} PUBLIC ${ARGN})
  set(layers ${layers} ${name} PARENT_SCOPE)
endfunction()

# Builds `files`, named relative to `folder`, into the program as the C++ function `function`.
function(embed target function folder)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE paths)
  string(REPLACE ";" "|" files "${ARGN}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" "-DFOLDER=${folder}"
            "-DFILES=${files}" -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    DEPENDS ${paths} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    VERBATIM)
  # A target of its own, or it would wait until the folders that `target` links are built.
  add_library(${function} OBJECT "${output}")
  target_include_directories(${function} PRIVATE "${PROJECT_SOURCE_DIR}/generator")
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:${function}>)
endfunction()

layer(core)
layer(text core)
layer(platform text)
layer(parse platform)
layer(query parse)
layer(read query)
layer(gamedata read)
layer(sweep read)
layer(tables sweep)
layer(publish sweep)
layer(site tables publish)
layer(formats site)
layer(compare formats)
layer(cli compare gamedata)

file(GLOB_RECURSE words RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/text/words" CONFIGURE_DEPENDS text/words/*.json)
embed(arkshift_text builtin_word_files "${CMAKE_CURRENT_SOURCE_DIR}/text/words" ${words})
file(GLOB_RECURSE configs RELATIVE "${PROJECT_SOURCE_DIR}/config" CONFIGURE_DEPENDS
     ../config/*.yaml ../config/*.json ../config/*.csv ../config/*.md)
embed(arkshift_parse builtin_config_files "${PROJECT_SOURCE_DIR}/config" ${configs})
include(../cmake/planner.cmake)

target_include_directories(arkshift_core PUBLIC .)
target_compile_options(arkshift_core PRIVATE -fno-exceptions $<$<CONFIG:Dev>:-O2>)
target_link_libraries(arkshift_text PUBLIC fmt::fmt PRIVATE nlohmann_json::nlohmann_json PkgConfig::utf8proc
                      simdjson::simdjson)
target_link_libraries(arkshift_platform PRIVATE Threads::Threads)
target_include_directories(arkshift_parse SYSTEM PRIVATE "${FCCP_INCLUDE_DIR}")
target_link_libraries(arkshift_parse PRIVATE simdjson::simdjson ${YAML_CPP_TARGET})
target_link_libraries(arkshift_sweep PRIVATE TBB::tbb)
target_compile_definitions(arkshift_publish PRIVATE ARKSHIFT_VERSION="${PROJECT_VERSION}")
target_link_libraries(arkshift_publish PRIVATE OpenSSL::Crypto)
target_link_libraries(arkshift_formats PRIVATE PkgConfig::minizip ${XLSXWRITER_LIBRARY})

# Optimising doubles a folder's build time, so only those that every case or row passes get all of it.
# Sanitizers multiply it again.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  file(CONFIGURE OUTPUT common_headers.cpp CONTENT "// Exists to have the headers precompiled.\n")
  add_library(common_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/common_headers.cpp")
  target_link_libraries(common_headers PRIVATE fmt::fmt)
  target_precompile_headers(common_headers PRIVATE
    <algorithm> <array> <filesystem> <functional> <map> <memory> <optional> <set> <span> <string>
    <unordered_map> <variant> <vector> <fmt/format.h>)

  set(run_once platform read gamedata publish site cli)
  set(run_often parse query sweep tables compare)
  set(least_optimised -Og)
  if(ARKSHIFT_SANITIZE)
    list(APPEND run_once formats compare)
    set(least_optimised -O0)
    target_compile_options(common_headers PRIVATE -O0)
  endif()
  foreach(name IN LISTS layers)
    if(name IN_LIST run_once)
      target_compile_options(arkshift_${name} PRIVATE ${least_optimised})
    elseif(name IN_LIST run_often)
      target_compile_options(arkshift_${name} PRIVATE -O1)
    endif()
    # clang takes precompiled headers only at their own level of optimisation.
    if(NOT name STREQUAL "core" AND (name IN_LIST run_once OR NOT ARKSHIFT_SANITIZE))
      target_precompile_headers(arkshift_${name} REUSE_FROM common_headers)
    endif()
  endforeach()
endif()

add_library(arkshift_main OBJECT cli/main.cpp)
target_include_directories(arkshift_main SYSTEM PRIVATE "${CLI11_INCLUDE_DIR}")
target_link_libraries(arkshift_main PRIVATE arkshift_cli)
# The option parser is large and runs once.
target_compile_options(arkshift_main PRIVATE -O0)

# Of the copies of an inline function the linker keeps the first, so the best optimised go first.
set(link_order ${layers})
list(REMOVE_ITEM link_order ${run_often} ${run_once})
list(APPEND link_order ${run_often} ${run_once} main)
list(REMOVE_DUPLICATES link_order)
list(TRANSFORM link_order REPLACE ".+" "$<TARGET_OBJECTS:arkshift_\\0>")
add_executable(arkshift ${link_order})
target_link_libraries(arkshift PRIVATE arkshift_cli)

# The program's one link would hide a call to a later folder, so each is also linked alone.
if(ARKSHIFT_TESTS AND NOT ARKSHIFT_SANITIZE)
  file(CONFIGURE OUTPUT empty_main.cpp CONTENT "int main() {}\n")
  add_library(empty_main OBJECT "${CMAKE_CURRENT_BINARY_DIR}/empty_main.cpp")
  foreach(name IN LISTS layers)
    add_executable(${name}_alone $<TARGET_OBJECTS:arkshift_${name}>)
    target_link_libraries(${name}_alone PRIVATE empty_main arkshift_${name})
    set_target_properties(${name}_alone PROPERTIES RUNTIME_OUTPUT_DIRECTORY layers)
  endforeach()
endif()
