// The only file that includes nlohmann/json, which is slow to compile.
#include "base/text/json.hpp"

#include "base/text/json_document.hpp"
#include "base/text/strings.hpp"

#include <nlohmann/json.hpp>

namespace whowins::text {
namespace {

/// Copies the items into the last block, or a new one. Blocks never move, so spans stay valid.
template <class Item>
std::span<const Item> copy_to_arena(std::span<const Item> items,
                                    std::vector<std::vector<Item>>& blocks) {
  if (blocks.empty() || blocks.back().capacity() - blocks.back().size() < items.size())
    blocks.emplace_back().reserve(std::max<std::size_t>(items.size(), 64 * blocks.size()));
  blocks.back().insert(blocks.back().end(), items.begin(), items.end());
  return std::span(blocks.back()).last(items.size());
}

/// Python writes NaN and Infinity, though they are not JSON. They become null.
void replace_non_numbers(std::string& content) {
  if (content.find("NaN") == content.npos && content.find("Infinity") == content.npos)
    return;
  std::string replaced;
  bool quoted = false;
  for (std::string_view rest = content; !rest.empty();) {
    poll_deadline();
    std::string_view piece = rest.substr(0, quoted && rest.front() == '\\' ? 2 : 1);
    quoted ^= piece == "\"";
    for (const std::string_view word : {"NaN", "Infinity", "-Infinity"})
      piece = !quoted && rest.starts_with(word) ? word : piece;
    replaced += piece.size() > 2 ? "null" : piece;
    rest.remove_prefix(piece.size());
  }
  content = std::move(replaced);
}

} // namespace

/// Builds the document from the events of nlohmann's SAX parser.
class JsonDocument::Builder {
public:
  using Kind = JsonValue::Kind;

  Builder(JsonDocument& document, const Lines& lines, std::string_view content)
      : document_(document), lines_(lines), content_(content) {}

  bool null() { return add(Kind::Null); }
  bool boolean(bool value) { return add(Kind::Boolean, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return add(Kind::Number, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return add(Kind::Number, std::to_string(value)); }
  bool number_float(double value, const std::string& /*as_written*/) {
    return add(Kind::Number, Json(value).text());
  }
  bool string(const std::string& value) { return add(Kind::String, value); }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool key(const std::string& name) {
    key_ = store_text(name);
    return true;
  }
  bool start_array(std::size_t /*size*/) { return open(Kind::Array); }
  bool start_object(std::size_t /*size*/) { return open(Kind::Object); }
  bool end_object() {
    const auto members = std::span(pending_).subspan(open_.back() + 1);
    std::ranges::reverse(members); // So that `unique` keeps the last of equal keys.
    std::ranges::stable_sort(members, polled_less, &JsonValue::key);
    pending_.resize(pending_.size() - std::ranges::unique(members, {}, &JsonValue::key).size());
    return end_array();
  }
  bool end_array() {
    const auto items =
        copy_to_arena<JsonValue>(std::span(pending_).subspan(open_.back() + 1), document_.values_);
    pending_.resize(open_.back() + 1);
    pending_.back().first = items.data();
    pending_.back().count = items.size();
    open_.pop_back();
    return true;
  }
  bool parse_error(std::size_t byte, const std::string& /*token*/, const std::exception& error) {
    const std::string_view what = error.what();
    const std::size_t dash = what.find(" - ");
    const std::string_view cause = what.substr((dash != what.npos ? dash : what.find("] ")) + 2);
    const auto breaks = std::ranges::count(content_.substr(0, byte - 1), '\n');
    lines_.fail({static_cast<std::size_t>(breaks) + lines_.number() + 1},
                "this is not JSON: " + printable(trim(cause.substr(0, 120))));
  }

  JsonValue root() const { return pending_.front(); }

private:
  std::string_view store_text(std::string_view text) {
    return {copy_to_arena<char>(text, document_.texts_).data(), text.size()};
  }
  bool add(Kind kind, std::string_view text = {}) {
    poll_deadline(8 + text.size() / 8);
    pending_.push_back({kind, std::exchange(key_, {}), store_text(text)});
    return true;
  }
  bool open(Kind kind) {
    open_.push_back(pending_.size());
    return add(kind);
  }

  JsonDocument& document_;
  const Lines& lines_;
  std::string_view content_;
  std::vector<JsonValue> pending_; ///< Each open array or object, and its items so far.
  std::vector<std::size_t> open_;
  std::string_view key_;
};

JsonDocument::JsonDocument(Lines& lines, bool allows_lines) {
  std::string content = lines.take_rest();
  const std::string_view whole = trim(content);
  // The text is JSON Lines if a complete value precedes the first later line that starts with '{'.
  const auto is_json_lines = [whole] {
    const std::string_view first = whole.substr(0, whole.find("\n{"));
    return first.size() < whole.size() && nlohmann::json::accept(first);
  };
  if (allows_lines && (lines.has_extension(".jsonl") || is_json_lines()))
    content = '[' + replaced(whole, "\n{", "\n,{") + ']';
  replace_non_numbers(content);
  Builder builder(*this, lines, content);
  nlohmann::json::sax_parse(content, &builder, nlohmann::json::input_format_t::json, true, true);
  root_ = builder.root();
}

const JsonValue* JsonValue::find(std::string_view name) const {
  const auto member = std::ranges::lower_bound(items(), name, {}, &JsonValue::key);
  return is_object() && member != items().end() && member->key == name ? &*member : nullptr;
}

const JsonValue& JsonValue::operator[](std::string_view name) const {
  static const JsonValue none;
  const JsonValue* const member = find(name);
  return member != nullptr ? *member : none;
}

Json::Json(double value) : text_(nlohmann::json(value).dump()) {}

Json::Json(std::string_view value)
    : text_(nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) {}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
  Json object;
  object.text_ = "{}";
  for (const auto& [key, value] : members)
    object.add(key, value);
  return object;
}

Json& Json::append(std::string_view key, const Json& value) {
  const char closing = text_.back();
  text_.pop_back();
  if (text_.size() > 1)
    text_ += ',';
  if (closing == '}')
    text_.append("\"").append(key).append("\":");
  text_.append(value.text_) += closing;
  return *this;
}

} // namespace whowins::text
