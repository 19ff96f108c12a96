#include "base/text/source.hpp"

#include "base/platform/files_read.hpp"

#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

namespace whowins::text {
namespace {

constexpr std::size_t chunk_bytes = std::size_t{1} << 16U;

/// Removes a byte-order mark, and returns the encoding that it names. Without a mark, UTF-16 is
/// recognised by the NUL in each ASCII character, line ends included. Returns "" if unsure.
///
/// iconv detects no encodings. ICU recognises marks, but it doubles the program's start-up time as
/// a shared library, and adds 32 MB as a static one.
std::string detect_encoding(std::string& bytes) {
  using namespace std::string_view_literals;
  for (const auto& [mark, encoding] : {std::pair("\xFF\xFE\0\0"sv, "UTF-32LE"),
                                       {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                       {"\xFF\xFE"sv, "UTF-16LE"},
                                       {"\xFE\xFF"sv, "UTF-16BE"},
                                       {"\xEF\xBB\xBF"sv, "UTF-8"}})
    if (bytes.starts_with(mark)) {
      bytes.erase(0, mark.size());
      return encoding;
    }
  const std::string_view start = std::string_view(bytes).substr(0, 256);
  const auto nuls = std::ranges::count(start, '\0');
  if (nuls <= (start.size() > 2 ? 1 : 0) || 2 * nuls <= std::ranges::count(start, '\n'))
    return {};
  return start.find('\0') % 2 == 0 ? "UTF-16BE" : "UTF-16LE";
}

std::string_view advice_on_binary(std::string_view start) {
  if (start.starts_with("PK\x03\x04") || start.starts_with("\xD0\xCF\x11\xE0"))
    return "is a spreadsheet, a document or a ZIP archive: save it as CSV or text, or unpack it";
  if (start.starts_with("%PDF-"))
    return "is a PDF: save it as text";
  if (start.starts_with("\xFD\x37zXZ") || start.starts_with("\x28\xB5\x2F\xFD") ||
      (start.starts_with("BZh") && start.find("1AY&SY") == 4))
    return "is compressed with xz, zstd or bzip2: unpack it, since only gzip is read";
  return {};
}

} // namespace

Source Source::open(const std::string& path, const Deadline& deadline) {
  if (std::error_code absent; path != "-" && std::filesystem::is_directory(path, absent))
    throw InputError(path, {}, "is a folder, not a file");
  Source source = from_string(path == "-" ? "<stdin>" : path, {});
  source.is_file_ = path != "-";
  source.deadline_ = deadline;
  source.file_ = platform::open_input(path);
  if (!source.file_)
    throw InputError(source.name_, {}, std::string("cannot open: ") + std::strerror(errno));
  platform::FilesRead::record(path);
  return source;
}

Source Source::from_string(std::string name, std::string content) {
  Source source;
  source.name_ = std::move(name);
  source.bytes_ = std::move(content);
  return source;
}

bool Source::read_file(std::string& out) {
  std::array<char, chunk_bytes> bytes; // Left uninitialised: a tiny input touches one page of it.
  // The first read is tried even after the deadline, since its bytes may show that the input is a
  // stream of graphs, which has its own limits.
  for (bool first = !has_started_ && out.empty(); file_; first = false) {
    if (!first && deadline_.passed())
      throw Interrupted(name_ + " was not read to its end");
    const std::ptrdiff_t count = platform::read_some(file_.get(), bytes);
    if (count > 0) {
      out.append(bytes.data(), static_cast<std::size_t>(count));
      return true;
    }
    if (count == 0)
      file_.reset();
    else if (errno != EINTR && errno != EAGAIN)
      throw InputError(name_, {}, std::string("cannot read: ") + std::strerror(errno));
  }
  return false;
}

// gzread would block on a pipe past the deadline, so this feeds zlib itself.
bool Source::read_bytes() {
  if (!gzip_)
    return read_file(bytes_);
  std::array<char, chunk_bytes> piece;
  gzip_->next_out = reinterpret_cast<Bytef*>(piece.data());
  for (gzip_->avail_out = chunk_bytes; gzip_->avail_out == chunk_bytes;) {
    if (gzip_->avail_in == 0) {
      compressed_.clear();
      if (!read_file(compressed_) && gzip_->total_in == 0)
        return false;
      gzip_->next_in = reinterpret_cast<Bytef*>(compressed_.data());
      gzip_->avail_in = static_cast<uInt>(compressed_.size());
    }
    if (gzip_->total_in == 0 && *gzip_->next_in == 0) { // Padding may follow a member.
      ++gzip_->next_in;
      --gzip_->avail_in;
      continue;
    }
    const int status = inflate(gzip_.get(), Z_NO_FLUSH);
    if (status == Z_STREAM_END) // Another member may follow.
      inflateReset(gzip_.get());
    else if (status != Z_OK)
      throw InputError(name_, {}, "the gzip data is damaged, or is cut short");
  }
  bytes_.append(piece.data(), chunk_bytes - gzip_->avail_out);
  return true;
}

void Source::start() {
  const auto await_mark = [this] {
    while (bytes_.size() < 4 && !(bytes_.size() > 1 && bytes_.ends_with('\n')) && read_bytes()) {
    }
  };
  await_mark();
  has_started_ = true;
  if (bytes_.starts_with("\x1F\x8B")) {
    const auto release = [](z_stream* stream) {
      inflateEnd(stream);
      delete stream;
    };
    gzip_ = {new z_stream{}, release};
    if (inflateInit2(gzip_.get(), 16 + MAX_WBITS) != Z_OK)
      throw std::bad_alloc();
    compressed_.swap(bytes_);
    gzip_->next_in = reinterpret_cast<Bytef*>(compressed_.data());
    gzip_->avail_in = static_cast<uInt>(compressed_.size());
    await_mark();
  }
  if (const std::string_view advice = advice_on_binary(bytes_); !advice.empty())
    throw InputError(name_, {}, advice);
  const std::size_t size_with_mark = bytes_.size();
  if (std::string detected = detect_encoding(bytes_);
      bytes_.size() < size_with_mark || encoding_.empty())
    encoding_ = std::move(detected);
  if (converter_.reset(); !encoding_.empty() && encoding_ != "UTF-8")
    converter_.emplace(encoding_, "UTF-8");
}

void Source::set_encoding(const std::string& encoding, std::string& delivered) {
  if (!encoding_.empty())
    return;
  converter_.emplace(encoding, "UTF-8");
  encoding_ = encoding;
  bytes_.insert(0, std::exchange(delivered, {}));
}

bool Source::read(std::string& out) {
  if (!has_started_)
    start();
  const std::size_t before = out.size();
  for (bool is_legal = true; is_legal;) {
    std::string_view rest = bytes_;
    if (converter_)
      is_legal = converter_->convert(rest, out);
    else
      out += std::exchange(rest, {});
    bytes_.erase(0, bytes_.size() - rest.size());
    if (out.size() > before)
      return true;
    is_legal = is_legal && read_bytes();
  }
  if (!bytes_.empty())
    throw InputError(name_, {}, "is not text in " + printable(encoding_));
  if (converter_)
    converter_->finish(out);
  return out.size() > before;
}

} // namespace whowins::text
