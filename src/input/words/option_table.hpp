#pragma once

#include "games/words/rules/languages.hpp"
#include "rules/layout_options.hpp"

namespace whowins::rules {

inline constexpr auto word_options = joined(
    std::to_array<Option>({
        Option{.name = "rules",
               .type = Choice,
               .value = language_choices<&Language::code>.data(),
               .help = "The language's rules",
               .fallback = "by the script of most words",
               .label = "Language",
               .is_usual = true,
               .choice_labels = language_choices<&Language::name>.data()},
        {"layout", Choice, "lines|hunspell|json|hunspell-aff|frequencies", ""},
        encoding_option,
        {"column", Text, "NAME|N", "The CSV column that holds the words", "automatic", "Column"},
        Option{"min-length", Count, "N", "Leave out words with fewer letters", "1", "Least length",
               1, 1000}
            .usual(),
        Option{"no-dead-ends", Flag, "", "Leave out words that none can follow", "", "No dead ends"}
            .usual(),
        {"no-dead-ends-repeated", Flag, "", "Do that again and again, until none is left", "",
         "Repeat that"},
        {"max-length", Count, "N", "Leave out words with more letters", "no limit",
         "Greatest length", 1, 1000},
        {"match", Text, "REGEX", "Keep only the words in which this is found", "any word",
         "Pattern"},
        {"exclude", Text, "FILE", "Words that are gone, one a line"},
        {"without", List, "WORD", ""},
        {"reverse", Flag, "", "A word must end with the letter on which the last one started", "",
         "Reverse"},
        {"overlap", Count, "N", "A word must start with the last N letters of the one before", "1",
         "Overlap", 1, 100},
        {"start-column", Text, "NAME|N", "The column that says what each word starts with",
         "its first letter", "Start column"},
        {"end-column", Text, "NAME|N", "The column that says what each word ends with",
         "its last letter", "End column"},
        {"sound-change", Choice, "optional|none|forced|extended|both-ways",
         "Korean: how the next word may change the initial sound", "optional", "Sound change"},
        {"voicing", Choice, "keep|ignore", "Japanese: whether voicing marks make another letter",
         "keep", "Voicing marks"},
        {"small-kana", Choice, "large|skip|join", "Japanese: what a final small kana counts as",
         "large", "Small kana"},
        {"long-vowel", Choice, "skip|vowel", "Japanese: what a final long-vowel mark counts as",
         "skip", "Long vowel"},
        Option{"start", Text, "LETTER", "The letter that the first word must start with",
               "any letter", "Start"}
            .usual(),
        {"played", List, "WORD", "A word said so far; give it once for each, in order"},
        {"played-file", Text, "FILE", "The words said so far, in order and one a line"},
        {"letters", Text, "LETTERS", "Further letters of their own, such as 'ch å'", "none",
         "Own letters"},
        {"chain-by", Choice, "letter|word",
         "What the end of one entry and the start of the next share", "as the rules say",
         "Chain by"},
        {"reading-column", Text, "NAME|N",
         "The column from which the ends are taken, such as kana or pinyin", "the word itself",
         "Reading column"},
    }),
    layout_options);

} // namespace whowins::rules
