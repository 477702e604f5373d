# Writes the source of buildFingerprint(), which recordings carry.
# Usage: cmake -DLABEL=text "-DFILES=a;b" -DOUTPUT=file.cpp -P fingerprint_build.cmake

set(digests "")
foreach(file ${FILES})
    file(SHA256 ${file} digest)
    string(APPEND digests ${digest})
endforeach()
string(SHA256 digest "${digests}")
string(SUBSTRING ${digest} 0 12 digest)

file(WRITE ${OUTPUT} "#include \"playthrough/recording/build_fingerprint.h\"

std::string_view cinderpath::buildFingerprint() {
    return \"${LABEL}, sources ${digest}\";
}
")
