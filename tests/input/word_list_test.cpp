#include "support/fixtures.hpp"

#include "base/text/code_points.hpp"
#include "input/words/word_key.hpp"
#include "input/words/word_list.hpp"

#include <array>
#include <map>

namespace whowins::words {
namespace {

using Texts = std::vector<std::string>;

WordList list_of(std::string content, const WordOptions& options = {}) {
  text::Lines lines = testing::lines_of(std::move(content));
  return read_words(lines, options);
}

Texts words_of(std::string content, const WordOptions& options = {}) {
  const WordList list = list_of(std::move(content), options);
  Texts words;
  for (WordId word = 0; word < list.ends().size(); ++word)
    words.emplace_back(list.spelling(word));
  return words;
}

Texts notes_on_words(std::string content, const WordOptions& options = {}) {
  Texts notes;
  text::Lines lines(text::Source::from_string("in", std::move(content)),
                    [&](const std::string& note) { notes.push_back(note); });
  read_words(lines, options);
  return notes;
}

void expect_list_refused(std::string content, std::string_view start,
                         const WordOptions& options = {}) {
  const std::string message =
      testing::refusal([&](text::Lines& lines) { read_words(lines, options); }, std::move(content));
  EXPECT_EQ(message.substr(0, start.size()), start);
}

void expect_ends(std::string_view rules, const std::map<std::string, std::string>& cases) {
  for (const auto& [word, ends] : cases) {
    const WordList list = list_of(word, {.rules = language_named(rules)});
    EXPECT_EQ(list.letter_name(list.ends()[0].from) + list.letter_name(list.ends()[0].to), ends);
  }
}

TEST(WordList, MergesOnlyCompositionWidthCaseAndSpaces) {
  EXPECT_EQ(words_of("Résumé\nresume\n RE\u0301SUME\u0301\u2003\nｒｅｓｕｍｅ\nStraße\nSTRASSE"),
            (Texts{"Résumé", "resume", "Straße"}));
  EXPECT_EQ(words_of("ガラス\nｶﾞﾗｽ\nカ\u3099ラス\nカ゛ラス\nがらす"), (Texts{"ガラス", "がらす"}));
  EXPECT_EQ(words_of("가\n\u1100\u1161\nㄱㅏ\nﾡￂ\n가ㄱ\n각\nㅣ\nￜ"),
            (Texts{"가", "ㄱㅏ", "가ㄱ", "각", "ㅣ"}));
  EXPECT_NE(word_key("Java™"), word_key("JavaTM"));
}

TEST(WordList, FastKeysAgreeWithGeneralOnes) {
  constexpr std::array<std::pair<char32_t, char32_t>, 6> ranges{
      {{1, 0x7F}, {' ', ' '}, {'A', 'z'}, {U'가', U'힣'}, {0x300, 0x301}, {0x11A8, 0x11C2}}};
  Random random(1);
  std::string buffer;
  for (int round = 0; round < 20'000; ++round) {
    std::string word;
    for (int left = random.below(7); left > 0; --left) {
      const auto [first, last] = ranges[random.below(round % 2 == 0 ? 4 : ranges.size())];
      word += text::to_utf8(random.between(first, last));
    }
    ASSERT_EQ(word_key(word, buffer), word_key(word)) << word;
  }
}

TEST(WordList, ReadsEndsByTheRules) {
  expect_ends("plain", {{"Élan", "en"},
                        {"Øresund", "od"},
                        {"Łódź", "lz"},
                        {"Đà Lạt", "dt"},
                        {"Java™", "ja"},
                        {"7-Up!", "up"},
                        {"İzmir", "ir"},
                        {"ʻOahu", "ou"},
                        {"Йети", "йи"},
                        {"가게", "가게"}});
  expect_ends("ko", {{"ㄷ형강", "ㄷ강"}, {"가ㄱ", "가ㄱ"}});
  expect_ends("ja", {{"ニドラン♀", "にん"},
                     {"ポリゴン２", "ぽん"},
                     {"コーヒー", "こひ"},
                     {"ｼﾞｬｰ", "じや"},
                     {"ヴァ", "ゔあ"}});
  expect_ends("ru", {{"Ёлки", "еи"},
                     {"Пермь", "пм"},
                     {"Чебоксары", "чр"},
                     {"Грозный", "гй"},
                     {"Москва\u0301", "ма"}});
}

TEST(WordList, FollowsTheScriptOfMostWords) {
  EXPECT_EQ(list_of("가게\n나비\ncat").rules().code, "ko");
  EXPECT_EQ(list_of("Омск\nКурск\ncat").rules().code, "ru");
  EXPECT_EQ(list_of("cat\ndog\nねこ").rules().code, "plain");
  const WordList list = list_of("ねこ\nみかん\ncat");
  EXPECT_EQ(list.letter_name(list.fatal_letter().value()), "ん");
  EXPECT_FALSE(list_of("ねこ\nリンゴ").fatal_letter());
}

TEST(WordList, ChangesKoreanInitials) {
  const std::map<std::string, std::string> changes{
      {"량", "양"}, {"력", "역"}, {"례", "예"}, {"료", "요"}, {"륙", "육"}, {"림", "임"},
      {"락", "낙"}, {"래", "내"}, {"론", "논"}, {"뢰", "뇌"}, {"루", "누"}, {"름", "늠"},
      {"녀", "여"}, {"뇨", "요"}, {"뉴", "유"}, {"닢", "잎"}, {"러", ""},   {"냐", ""},
      {"녜", ""},   {"나", ""},   {"ㄹ", ""}};
  WordList list = list_of("경력\n역사");
  for (const auto& [from, to] : changes) {
    const Vertex letter = list.find_or_add_letter(from);
    const Vertex alias = list.aliases()[letter];
    EXPECT_EQ(list.letter_name(letter), from);
    EXPECT_EQ(alias == no_vertex ? "" : list.letter_name(alias), to);
  }
}

TEST(WordList, AppliesHouseRules) {
  EXPECT_EQ(words_of("a-1\nét\nabc", {.min_length = 2}), (Texts{"ét", "abc"}));
  EXPECT_EQ(words_of("ab\nbc\ncd", {.no_dead_ends = true}), (Texts{"ab", "bc"}));
  EXPECT_EQ(words_of("경력\n역사", {.no_dead_ends = true}), Texts{"경력"});
  EXPECT_EQ(words_of("うみ\nみかん\nンゴ", {.no_dead_ends = true}), Texts{"うみ"});
}

TEST(WordList, FindsWhatIsTyped) {
  WordList list = list_of("42\nTiger\nÉmu");
  EXPECT_EQ(list.find_word(" E\u0301MU"), 1U);
  EXPECT_EQ(list.find_or_add_letter("É"), 0U);
  EXPECT_EQ(list.find_or_add_letter("a"), 4U);
  for (const char* typed : {"emu", "42", "", "\xE9"}) {
    EXPECT_THROW(list.find_word(typed), InputError);
    EXPECT_THROW(list.find_or_add_letter(typed), InputError);
  }
}

TEST(WordList, NotesWhatItLeavesOut) {
  EXPECT_EQ(notes_on_words("# pets\ncat\n\ndog"), Texts{});
  EXPECT_EQ(notes_on_words("ねこ\nいぬ\nポリゴンＺ\n犬\nねこ\n42"),
            (Texts{"in:5: merged 1 repeat of an earlier word: 'ねこ'",
                   "in:6: skipped 1 word with no letter to end on: '42'",
                   "in:3: skipped 2 words with an end outside the script of the ja rules, such as "
                   "'ポリゴンＺ'"}));
}

TEST(WordList, ReadsLinesAndDictionaries) {
  EXPECT_EQ(words_of("C#\r\nKorea, South # note\n\"a, \"\"b\"\"\"\nfig,,\n,,\n\"Al\" Bo\nOp #5"),
            (Texts{"C#", "Korea, South", "a, \"b\"", "fig", "\"Al\" Bo", "Op #5"}));
  EXPECT_EQ(words_of("999999999999\n\tremark\nwalk/DGS\nAC\\/DC/M\nran po:verb\nice age\tst:x"),
            (Texts{"walk", "AC/DC", "ran", "ice age"}));
}

TEST(WordList, ReadsJsonAndFrequencies) {
  for (const char* content :
       {R"(["cat", "d\u006fg"])", R"({"cat": 1, "dog": 1})",
        R"({"title": "x", "pets": ["cat", "dog"]})",
        R"([{"word": "cat", "tag": "n"}, {"word": "dog", "tag": "n"}])",
        R"([["cat", 9], ["dog", 8]])", "cat 120 n\ndog 80 n", "  120 cat\n   80 dog",
        "cat\t1.5\ndog\t0.5", "word,count\ncat,2\ndog,1"})
    EXPECT_EQ(words_of(content), (Texts{"cat", "dog"})) << content;
  EXPECT_EQ(words_of("Apollo 11\nApollo 12"), (Texts{"Apollo 11", "Apollo 12"}));
  EXPECT_EQ(words_of("[Pets]\ncat"), (Texts{"[Pets]", "cat"}));
  expect_list_refused(R"({"a": ["x"], "b": ["y"]})", "in: choose the list of words with --column");
  expect_list_refused("[\"a\",\n\"b\"", "in:2: this is not JSON");
}

TEST(WordList, FindsTheWordsInNestedJsonAndJsonLines) {
  for (const char* content :
       {R"({"word": {"0": "cat", "1": "dog"}})", R"({"data": {"words": ["cat", null, "dog"]}})",
        R"({"title": "Pets", "words": {"cat": 5, "dog": 3}})",
        R"({"cat": {"legs": 4}, "dog": {"legs": 4}})",
        R"([["word", "count"], ["cat", 5], ["dog", 3]])",
        "{\"word\": \"cat\"}\r\n\r\n{\"word\": \"dog\"}\r\n"})
    EXPECT_EQ(words_of(content), (Texts{"cat", "dog"})) << content;
  for (const char* content : {R"({"tags": ["easy"], "pet": {"cat": 5, "dog": 3}})",
                              R"({"pet": {"0": "cat", "1": "dog"}, "n": {"0": 5, "1": 3}})"}) {
    expect_list_refused(content, "in: choose the list");
    EXPECT_EQ(words_of(content, {.column = "pet"}), (Texts{"cat", "dog"})) << content;
  }
  expect_list_refused(R"({"egg": "food", "goat": ["animal", "fool"]})", "in: choose the list");
  expect_list_refused(R"([{"name": {"common": "Chad"}, "code": "TD"}])", "in: choose the words");
}

TEST(WordList, KeepsPhrasesWholeBesideNumbers) {
  for (const char* content : {"1. name\n2. sea lion", "name 9\nsea lion 4", "name,9\nsea lion,4",
                              "name 9 n\nname 3 v\nsea lion 4 n", "1 name 9 n\n2 sea lion 4 n"})
    EXPECT_EQ(words_of(content), (Texts{"name", "sea lion"})) << content;
}

TEST(WordList, RefusesOrNotesLinesWithFurtherColumns) {
  const std::string sparse = "egg,\ngoat,farm animal\ntiger,\nrat,";
  expect_list_refused(sparse, "in:2: 'goat,farm animal' looks like a row of a table");
  EXPECT_EQ(words_of(sparse, {.column = "1"}), (Texts{"egg", "goat", "tiger", "rat"}));
  EXPECT_EQ(words_of("Chad,\nKorea, North,\nPeru,"), (Texts{"Chad", "Korea, North", "Peru"}));
  for (const char* content : {"a) egg\nb) goat", "egg (n.)\ngoat (n.)", "egg|n\ngoat|n"})
    EXPECT_TRUE(notes_on_words(content).at(0).starts_with("in:1: read each line as one entry"));
  EXPECT_EQ(words_of("egg|n\ngoat|n", {.column = "1"}), (Texts{"egg", "goat"}));
  expect_list_refused("\u009Cuf", "in:1: this holds a control character");
}

TEST(WordList, TakesTheRulesFromTheColumnsOfEnds) {
  EXPECT_EQ(list_of("word,first,last\n蜜柑,み,ん", {.end_columns = {"first", "last"}}).rules().code,
            "ja");
}

TEST(WordList, FollowsEachLanguagesUseOfItsLetters) {
  expect_ends("plain", {{"\u05E9\u05DC\u05D5\u05DD", "\u05E9\u05DE"},
                        {"νερό", "νο"},
                        {"Άρης", "ασ"},
                        {"œuf", "of"},
                        {"curriculæ", "ce"},
                        {"ĳs", "is"},
                        {"ﬁx", "fx"},
                        {"\u0623\u0633\u062F", "\u0627\u062F"}});
  EXPECT_EQ(words_of("İzmir\nizmir"), Texts{"İzmir"});
  EXPECT_EQ(words_of("Москва\u0301\nмосква").size(), 1U);
}

TEST(WordList, TakesEachLanguagesAlphabet) {
  expect_ends("cs", {{"chata", "cha"}, {"hrách", "hch"}, {"Úhoř", "uř"}});
  expect_ends("hu", {{"dzsessz", "dzssz"}});
  expect_ends("tr", {{"Isparta", "ıa"}, {"İçiş", "iş"}, {"KAPI", "kı"}});
  expect_ends("sv", {{"örebrö", "öö"}, {"Émile", "ee"}});
  expect_ends("th", {{"ไก่", "กก"}, {"เวลา", "วล"}});
  expect_ends("vi", {{"Văn hóa", "vănhoá"}, {"thủy thuỷ", "thuỷthuỷ"}});
  const auto letters = [](std::string content, const WordOptions& options = {}) {
    return list_of(std::move(content), options).letter_count();
  };
  EXPECT_EQ(letters("ماهی\n\u064Aام"), 2U);
  EXPECT_EQ(letters("knæ\næsk"), 2U);
  EXPECT_EQ(letters("knæ\næsk", {.rules = language_named("plain")}), 3U);
  EXPECT_EQ(letters("partij\nijsp", {.letters = "IJ"}), 2U);
  EXPECT_EQ(letters("ice cream\nCrème-ice\ncream ice", {.unit = Unit::Words}), 3U);
  EXPECT_EQ(letters("w,p\n一意,yī yì\n衣先,yi1 xiān", {.unit = Unit::Words, .reading_column = "p"}),
            2U);
  EXPECT_EQ(words_of("一心 yī xīn\n心意 xīn yì"), (Texts{"一心", "心意"}));
  EXPECT_TRUE(list_of("kuş\nsu\ndağ")
                  .describe()
                  .ends_with("--rules tr, more letters would count as distinct"));
  expect_list_refused("学校\n先生\nみかん", "in: most words start with kanji");
}

TEST(WordList, DropsBulletsAndFootnoteMarks) {
  EXPECT_EQ(words_of("- ant\n• Denmark[a][12]\n-ism\nint[]\nkey [music]"),
            (Texts{"ant", "Denmark", "-ism", "int[]", "key [music]"}));
  EXPECT_EQ(list_of("- ant").find_word("- ant"), 0U);
  expect_list_refused(R"({"TD": "Chad"})", "in: the keys, such as 'TD', look like codes");
  EXPECT_EQ(words_of(R"({"TD": "Chad"})", {.column = "value"}), Texts{"Chad"});
  EXPECT_EQ(words_of(R"([{"name": {"en": "ant", "fr": "fourmi"}}])", {.column = "name.en"}),
            Texts{"ant"});
  EXPECT_EQ(words_of("2\nfej/\xE1\nkar 1x:y"), (Texts{"fej", "kar"}));
  EXPECT_EQ(words_of("Animal\n#ant", {.layout = {.comments = "", .header = true}}), Texts{"#ant"});
}

TEST(WordList, ReadsAColumn) {
  for (const char* content :
       {"id,Word\n1,cat\n2,dog", "Word\n\n#;WORD\n1;cat\n;\n2;\" dog\"\n3;",
        ",word\n1,cat\n,word\n2,dog", "Pets, 2024\nn\tword\tnote\n1\tcat\t\"a\nb\"\n2\tdog\tc, d"})
    for (const char* column : {"word", "2"})
      EXPECT_EQ(words_of(content, {.column = column}), (Texts{"cat", "dog"})) << content;
  for (const char* content :
       {"cat,4\ndog,4", "pet,legs\ncat,4\ndog,4", "Kind,,Size\npet,legs,kg\ncat,4,3\ndog,4,9"})
    EXPECT_EQ(words_of(content, {.column = "1"}), (Texts{"cat", "dog"}));
}

TEST(WordList, ReadsCellsOfSeveralLinesBeyondThePreview) {
  std::string content = "word,note\n";
  for (int row = 0; row < 150; ++row)
    content += "w" + std::to_string(row) + ",\"one\ntwo\"\n";
  EXPECT_EQ(words_of(content, {.column = "word"}).size(), 150U);
}

TEST(WordList, RefusesWithLineAndCause) {
  expect_list_refused("# none\n", "in: holds no words");
  expect_list_refused("tea\ncaf\xE9", "in:2:4: this is not UTF-8");
  expect_list_refused("tea\ncaf\uFFFD", "in:2: 'caf\uFFFD' lost a character");
  expect_list_refused("a,x\nb,y", "in:1: 'a,x' looks like a row of a table");
  expect_list_refused(std::string(1025, 'a'), "in:1: '" + std::string(60, 'a') + "...' is longer");
  expect_list_refused(std::string(3'000'000, 'a'), "in:1: the line is longer");
  expect_list_refused("a,b\nc,d", "in:1: --column 'x' matches no header", {.column = "x"});
  expect_list_refused("a,b\nc,d", "in:1: --column must be from 1 to 2", {.column = "3"});
  expect_list_refused("a,A\nc,d", "in:1: several columns", {.column = "a"});
  expect_list_refused("a,b\nc,d,e", "in:2: this row has 3 cells", {.column = "a"});
  expect_list_refused("a,b\n\"c,d\ne,f", "in:2:1: this quote is never closed", {.column = "a"});
}

} // namespace
} // namespace whowins::words
