#include "contests/judge/class_files.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <map>

namespace whowins::judge {
namespace {

/// Parses a class file as laid out in chapter 4 of the Java Virtual Machine Specification. Bytes
/// past the end of a truncated file read as 0.
class ClassFile {
public:
  explicit ClassFile(const std::filesystem::path& path) : in_(path, std::ios::binary) {
    in_.ignore(8); // The magic number and the version.
    read_constants();
    is_public = (number(2) & 1U) != 0;
    name = texts_[names_of_classes_[number(2)]];
    std::ranges::replace(name, '/', '.');
    in_.ignore(2);              // The superclass.
    in_.ignore(2L * number(2)); // The interfaces.
    read_members();             // The fields.
    has_main = read_members();
  }

  std::string name;
  bool is_public = false;
  bool has_main = false;

private:
  std::uint32_t number(int bytes) {
    std::uint32_t value = 0;
    while (bytes-- > 0)
      value = value << 8U | static_cast<std::uint32_t>(std::max(in_.get(), 0));
    return value;
  }

  void read_constants() {
    enum Tag : std::uint8_t {
      Utf8 = 1,
      Long = 5,
      Double,
      Class,
      String,
      MethodHandle = 15,
      MethodType,
      Module = 19,
      Package
    };
    for (std::uint32_t index = 1, count = number(2); index < count; ++index) {
      switch (number(1)) {
      case Utf8:
        texts_[index].resize(number(2));
        in_.read(texts_[index].data(), std::ssize(texts_[index]));
        break;
      case Class:
        names_of_classes_[index] = number(2);
        break;
      case Long:
      case Double: // These occupy two entries of the constant pool.
        in_.ignore(8);
        ++index;
        break;
      case String:
      case MethodType:
      case Module:
      case Package:
        in_.ignore(2);
        break;
      case MethodHandle:
        in_.ignore(3);
        break;
      default:
        in_.ignore(4);
      }
    }
  }

  /// Reads the table of fields or of methods, and returns whether it has a `main`. From Java 25 on,
  /// `main` need not take arguments.
  bool read_members() {
    bool found = false;
    for (std::uint32_t members = number(2); members > 0 && in_; --members) {
      in_.ignore(2); // The access flags.
      const std::string& member = texts_[number(2)];
      const std::string& type = texts_[number(2)];
      found = found || (member == "main" && (type == "([Ljava/lang/String;)V" || type == "()V"));
      for (std::uint32_t attributes = number(2); attributes > 0; --attributes) {
        in_.ignore(2);
        in_.ignore(number(4));
      }
    }
    return found;
  }

  std::ifstream in_;
  std::map<std::uint32_t, std::string> texts_;
  std::map<std::uint32_t, std::uint32_t> names_of_classes_;
};

} // namespace

std::vector<std::string> main_classes(const std::filesystem::path& folder) {
  std::vector<std::string> names;
  std::vector<std::string> others;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
    if (entry.path().extension() == ".class")
      if (const ClassFile file(entry.path()); file.has_main)
        (file.is_public ? names : others).push_back(file.name);
  std::ranges::sort(names);
  std::ranges::sort(others);
  names.insert(names.end(), others.begin(), others.end());
  return names;
}

} // namespace whowins::judge
