#pragma once

#include "input/table/layout_options.hpp"
#include "input/words/languages.hpp"

namespace whowins::words {

inline constexpr auto word_options = input::joined(
    std::to_array<input::Option>({
        input::Option{.name = "rules",
                      .type = input::Choice,
                      .value = language_choices<&Language::code>.data(),
                      .help = "The language's rules",
                      .fallback = "by the script of most words",
                      .label = "Language",
                      .is_usual = true,
                      .choice_labels = language_choices<&Language::name>.data()},
        {"layout", input::Choice, "lines|hunspell|json|hunspell-aff|frequencies", ""},
        input::encoding_option,
        {"column", input::Text, "NAME|N", "The CSV column that holds the words", "automatic",
         "Column"},
        input::Option{"min-length", input::Count, "N", "Leave out words with fewer letters", "1",
                      "Minimum length", 1, 1000}
            .usual(),
        input::Option{"no-dead-ends", input::Flag, "", "Leave out words that no word can follow",
                      "", "No dead ends"}
            .usual(),
        {"no-dead-ends-repeated", input::Flag, "",
         "Leave out dead ends repeatedly, until none is left", "", "No dead ends, repeated"},
        {"max-length", input::Count, "N", "Leave out words with more letters", "no limit",
         "Maximum length", 1, 1000},
        {"match", input::Text, "REGEX", "Keep only the words in which this pattern is found",
         "any word", "Pattern"},
        {"exclude", input::Text, "FILE", "Leave out the words in this file, one on each line"},
        {"without", input::List, "WORD", ""},
        {"reverse", input::Flag, "",
         "A word must end with the letter on which the last one started", "", "Reverse"},
        {"overlap", input::Count, "N",
         "A word must start with the last N letters of the one before", "1", "Overlap", 1, 100},
        {"start-column", input::Text, "NAME|N", "The column that says what each word starts with",
         "its first letter", "Start column"},
        {"end-column", input::Text, "NAME|N", "The column that says what each word ends with",
         "its last letter", "End column"},
        {"sound-change", input::Choice, "optional|none|forced|extended|both-ways",
         "Korean: how the next word may change the initial sound", "optional", "Sound change"},
        {"voicing", input::Choice, "keep|ignore",
         "Japanese: whether voicing marks make another letter", "keep", "Voicing marks"},
        {"small-kana", input::Choice, "large|skip|join",
         "Japanese: what a final small kana counts as", "large", "Small kana"},
        {"long-vowel", input::Choice, "skip|vowel",
         "Japanese: what a final long-vowel mark counts as", "skip", "Long vowel"},
        input::Option{"start", input::Text, "LETTER",
                      "The letter that the first word must start with", "any letter", "Start"}
            .usual(),
        {"played", input::List, "WORD", "A word said so far; give it once for each, in order"},
        {"played-file", input::Text, "FILE", "The words said so far, in order, one on each line"},
        {"letters", input::Text, "LETTERS", "More letters that count as distinct, such as 'ch å'",
         "none", "Own letters"},
        {"chain-by", input::Choice, "letter|word",
         "Whether entries are chained by a letter or by a whole word", "as the rules say",
         "Chain by"},
        {"reading-column", input::Text, "NAME|N",
         "The column from which the ends are taken, such as kana or pinyin", "the word itself",
         "Reading column"},
    }),
    input::layout_options);

} // namespace whowins::words
