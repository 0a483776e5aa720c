# Writes OUTPUT, a C++ file whose FUNCTION lists FILES (separated by '|', relative to FOLDER).
# The assembler reads the files, which costs next to nothing whatever their size.
string(REPLACE "|" ";" files "${FILES}")
set(arrays "")
set(entries "")
set(count 0)
foreach(name IN LISTS files)
  math(EXPR count "${count} + 1")
  set(label "${FUNCTION}_${count}")
  file(SIZE "${FOLDER}/${name}" size)
  string(APPEND arrays "EMBED(${label}, R\"(\"${FOLDER}/${name}\")\");\n")
  string(APPEND entries "      {\"${name}\", {${label}, ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"text/builtin_files.hpp\"

#if defined(_WIN32)
#define ENTER \".section .rdata,\\\"dr\\\"\"
#define LEAVE \".text\"
#elif defined(__APPLE__)
#define ENTER \".pushsection __TEXT,__const\"
#define LEAVE \".popsection\"
#else
#define ENTER \".pushsection .rodata\"
#define LEAVE \".popsection\"
#endif
#define EMBED(label, path) \\
  asm(ENTER \"\\n\" #label \": .incbin \" path \"\\n.byte 0\\n\" LEAVE); \\
  extern const char label[] asm(#label)

${arrays}
namespace arkshift {

std::span<const BuiltinFile> ${FUNCTION}() {
  static constexpr BuiltinFile files[] = {
${entries}  };
  return files;
}

}  // namespace arkshift
")
