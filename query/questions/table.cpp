// Every question, and every option. docs/development.md shows how to add one.

#include <algorithm>

#include "common/words/quote.hpp"
#include "query/questions/question.hpp"

namespace ladder {

// These are in answers/.
Handler answer_ladder, answer_length, answer_count, answer_all;
Handler answer_hint, answer_check;
Handler answer_contains, answer_define, answer_neighbors, answer_distances;
Handler answer_puzzle, answer_schedule;
Handler answer_stats, answer_measures, answer_export;
Handler answer_nearest, answer_components, answer_cut_words;
Handler answer_verify, answer_info;
BatchHandler batch_ladders, batch_lengths, batch_counts;

namespace table {
namespace {

using enum Option::Kind;
using enum Option::Place;
using Options = std::vector<Option>;

Options operator+(Options some, const Options& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

constexpr Option words(std::string_view name, std::string_view value, std::string_view help,
                       Option::Kind kind = text, bool required = true) {
  return {name, kind, value, help, {}, operand, required};
}

constexpr Option for_command(Option option) {
  option.command_only = true;
  return option;
}

// clang-format off
constexpr Option from = words("from", "FROM", "The start. It need not be in the dictionary");
constexpr Option to = words("to", "TO", "The end. It need not be in the dictionary");
constexpr Option word = words("word", "WORD", "A word. It need not be in the dictionary");
constexpr Option ladder_words = words("word", "WORD", "The ladder's words, in order", texts);
constexpr Option any_words = words("word", "WORD", "The words; by default, every one", texts, false);

// Input and output. Options may share a name, and --help then shows the first that a row has.
constexpr Option format = for_command({"format", choice, "text|tsv|json"});
constexpr Option pictures{.name = "format", .kind = choice, .value = "text|tsv|json|dot|svg",
    .help = "A list, or a picture", .served = "json|svg|dot", .fallback = "json"};
constexpr Option batch = for_command({"batch", text, "FILE", "Answer each line of a file; - is standard input"});
constexpr Option words_file = for_command({"words-file", text, "LIST", "With --measures: the words to measure"});
constexpr Option encoding = for_command({"encoding", text, "NAME", "The encoding of batches and lists, by its iconv name"});
constexpr Option header = for_command({"header", flag, "", "The batch begins with a header; with no batch, the list does"});
constexpr Option no_header = for_command({"no-header", flag, "", "No batch or list begins with a header"});
constexpr Option columns = for_command({"columns", text, "A,B", "The columns of a batch that have its pair, by number or heading"});
constexpr Option column = for_command({"column", text, "N|NAME|all", "The column, or the JSON key, that has a list's words"});
constexpr Option list_layout = for_command({"layout", text, "NAME", "A list's layout, as for ladder-index"});
constexpr Option list_pattern = for_command({"pattern", text, "REGEX", "Group 1 of each match is a word of the list"});
constexpr Option limit{.name = "limit", .kind = number, .value = "N", .help = "Stop a list after this many", .most = UINT64_MAX};
constexpr Option ladder_limit{.name = "limit", .kind = number, .value = "N", .help = limit.help, .fallback = "1000", .most = UINT64_MAX};
constexpr Option nearest_limit{.name = "limit", .kind = number, .value = "N", .help = limit.help, .fallback = "20", .most = UINT64_MAX};
constexpr Option all_measures{"all-measures", flag, "", "With --measures: every column in text and TSV, as JSON always has"};
constexpr Option export_kind{.name = "kind", .kind = choice, .value = "edges|dot|graphml|boost",
    .help = "The format", .place = after_question, .required = true, .served = "edges|dot|graphml"};

constexpr std::string_view rules = "What a ladder may use, and which is best";
constexpr Option require{.name = "require", .kind = choice, .value = "none|end|both|allowed",
    .help = "Which ends must be in the dictionary; allowed is both, and not barred. None by default", .group = rules, .fallback = "none"};
constexpr Option avoid{"avoid", texts, "WORD", "Never use this word in between; may be repeated", rules};
constexpr Option avoid_file = for_command({"avoid-file", texts, "LIST", "Never use these words in between; may be repeated", rules});
constexpr Option via{.name = "via", .kind = texts, .value = "WORD",
    .help = "Pass through this word; may be repeated, in order", .group = rules, .most = 16};
constexpr Option top{"top", number, "N", "In between, use only words of this rank or better", rules};
constexpr Option only_familiar{"only-familiar", flag, "", "In between, use only familiar words", rules};
constexpr Option avoid_sensitive{"avoid-sensitive", flag, "", "In between, use no sensitive word", rules};
constexpr Option prefer{.name = "prefer", .kind = choice, .value = "alphabetical|common",
    .help = "Which of the shortest ladders: the first, or that of the commonest words. It orders hints too", .group = rules, .fallback = "alphabetical"};
constexpr Option cost{.name = "cost", .kind = choice, .value = "steps|rarity|alphabet|frequency",
    .help = "What to minimize. The cheapest ladder may be longer", .group = rules, .fallback = "steps"};

constexpr std::string_view puzzles = "Puzzles";
constexpr Option steps{.name = "steps", .kind = number, .value = "N",
    .help = "The par: the steps of a shortest ladder, or a range such as 4-6", .group = puzzles, .required = true, .separator = '-'};
constexpr Option letters{"letters", number, "L", "Use words of this many letters", puzzles};
constexpr Option goal{"to", text, "WORD", "End at this word", puzzles};
constexpr Option puzzle_top{"top", number, "N", "The ends and one shortest ladder have this rank or better", puzzles};
constexpr Option unique{"unique", flag, "", "Allow only one shortest ladder", puzzles};
constexpr Option how_many{.name = "number", .kind = number, .value = "K",
    .help = "How many puzzles, with no repeats; 1 by default", .group = puzzles, .fallback = "1", .most = UINT64_MAX};
constexpr Option seed{.name = "seed", .kind = number, .value = "S",
    .help = "The same number gives the same puzzles", .group = puzzles, .fallback = "0", .least = 0, .most = UINT64_MAX};
constexpr Option date{"date", text, "DAY", "The puzzles from this day on: YYYY-MM-DD or today (UTC)", puzzles};
constexpr Option sheets{.name = "format", .kind = choice, .value = "text|tsv|json|html",
    .help = "A list, or a worksheet", .served = "json|html", .fallback = "json"};

constexpr std::string_view schedules = "Schedules";
constexpr Option schedule_file{.name = "file", .kind = text, .value = "FILE",
    .help = "The schedule; - for none", .place = after_question, .required = true, .command_only = true};
constexpr Option until{"until", text, "DAY", "The last day wanted. Without it, a schedule that exists is only checked", schedules};
constexpr Option daily_steps{.name = "steps", .kind = number, .value = "N", .help = steps.help, .group = puzzles, .separator = '-'};
constexpr Option week{.name = "week", .kind = text, .value = "PARS",
    .help = "The par of Monday to Sunday, as in 3,4,4,5,5,6,5", .group = schedules, .separator = ','};
constexpr Option no_repeat{.name = "no-repeat", .kind = number, .value = "DAYS",
    .help = "No end recurs within so many days; 60 by default", .group = schedules, .fallback = "60", .least = 0};
constexpr Option min_detour{.name = "min-detour", .kind = number, .value = "N",
    .help = "At least this many steps more than the edit distance between the ends", .group = schedules, .fallback = "0", .least = 0};
constexpr Option pairs = for_command({"pairs", text, "FILE", "Your own pairs, each with a date or not", schedules});
constexpr Option pair{"pair", texts, "TEXT", "One such pair, as in \"cold warm 2027-01-31\"; may be repeated", schedules};
constexpr Option published{"published", texts, "TEXT",
    "With no file, a published day, as in \"2027-01-31 cat cot dot\"; may be repeated", schedules};

#define LADDER_ENDS "from:string to:string "
#define LADDER_REASON " reason?:different_lengths|not_in_dictionary|not_connected|not_allowed"
#define LADDER_GRAPH "words:integer edges:integer components:integer largest_component:integer isolated:integer " \
    "connected_pairs:integer mean_distance:number|null diameter:integer diameter_ladder:string[] best_connected:ConnectedWord[]"
constexpr Shape ladder_shape{"Ladder", LADDER_ENDS "length:integer steps:integer|null ladder:string[] sounds?:string[] cost?:integer" LADDER_REASON};
constexpr Shape puzzle_shape{"Puzzle", LADDER_ENDS "length:integer steps:integer ladder:string[] sounds?:string[] count:digits "
    "rarest_rank:integer|null date?:date detour:integer difficulty:integer"};
constexpr Shape connected_word{"ConnectedWord", "word:string neighbors:integer"};
constexpr Shape length_stats{"LengthStats", "letters:integer " LADDER_GRAPH, &connected_word};

std::vector<Question> make_questions() {
  const Options reading{encoding, header, no_header, column, list_layout, list_pattern};
  const Options barring = Options{require, avoid, avoid_file, top, only_familiar, avoid_sensitive} + reading;
  const Options route = Options{from, to} + barring + Options{via};
  return {
    {.name = "ladder", .help = "The alphabetically first of the shortest ladders",
     .options = route + Options{prefer, cost, batch, columns, format}, .answer = answer_ladder, .lane = Lane::lookup,
     .shape = ladder_shape, .batch = batch_ladders, .batch_columns = 4},
    {.name = "length", .help = "The number of words in the ladder; 0 if there is none",
     .options = route + Options{prefer, cost, batch, columns, format}, .answer = answer_length, .lane = Lane::lookup,
     .shape = {"Length", LADDER_ENDS "length:integer steps:integer|null cost?:integer" LADDER_REASON}, .batch = batch_lengths},
    {.name = "count", .help = "How many shortest ladders there are, exactly",
     .options = route + Options{batch, columns, format}, .answer = answer_count, .lane = Lane::search,
     .shape = {"Count", LADDER_ENDS "count:digits" LADDER_REASON}, .batch = batch_counts},
    {.name = "all", .help = "Every shortest ladder, alphabetically or as one picture",
     .options = route + Options{ladder_limit, pictures}, .answer = answer_all, .lane = Lane::search,
     .shape = ladder_shape, .is_list = true},
    {.name = "hint", .help = "Each word that can come second in a shortest ladder",
     .options = route + Options{prefer, format}, .answer = answer_hint, .lane = Lane::lookup,
     .shape = {"Hint", LADDER_ENDS "words:string[] sounds?:string[]" LADDER_REASON}},
    {.name = "check", .help = "Whether the words are a legal ladder, and its par",
     .options = Options{ladder_words, format} + barring, .answer = answer_check, .lane = Lane::lookup,
     .shape = {"Verdict", "valid:boolean position?:integer reason?:not_in_dictionary|not_one_step|repeated|not_allowed "
                          "word?:string length:integer shortest_length:integer sounds?:string[]"}},
    {.name = "contains", .help = "Whether a word is in the dictionary",
     .options = {word, format}, .answer = answer_contains, .lane = Lane::instant,
     .shape = {"Entry", "word:string in_dictionary:boolean rank:integer|null familiar?:boolean answer?:boolean sensitive?:boolean sounds?:string"}},
    {.name = "define", .help = "A word's short definition",
     .options = {word, format}, .answer = answer_define, .lane = Lane::lookup,
     .shape = {"Definition", "word:string definition:string|null clue:string|null"}},
    {.name = "neighbors", .help = "The words one step from a word",
     .options = Options{word, batch, format} + reading, .answer = answer_neighbors, .lane = Lane::lookup,
     .shape = {"Neighbors", "word:string words:string[] word_sounds?:string sounds?:string[]"}},
    {.name = "nearest", .help = "The 20 words nearest to a word, by Levenshtein distance",
     .options = {word, nearest_limit, format}, .answer = answer_nearest, .lane = Lane::search,
     .shape = {"NearWord", "word:string distance:integer sounds?:string"}, .is_list = true},
    {.name = "distances", .help = "Every word that a word reaches, and in how many steps",
     .options = Options{word, format} + barring + Options{limit}, .answer = answer_distances, .lane = Lane::search,
     .shape = {"Distance", "word:string steps:integer sounds?:string"}, .is_list = true},
    {.name = "puzzle", .help = "Puzzles of a given number of steps, as ladders",
     .options = {steps, letters, goal, puzzle_top, unique, how_many, seed, date, sheets},
     .answer = answer_puzzle, .lane = Lane::puzzle,
     .shape = puzzle_shape, .is_list = true},
    {.name = "schedule", .help = "Make, extend or check a schedule of one puzzle a day",
     .options = {schedule_file, date, until, daily_steps, week, no_repeat, min_detour, pairs, pair, published,
                 letters, goal, puzzle_top, unique, seed, encoding, sheets},
     .answer = answer_schedule, .lane = Lane::search,
     .shape = {"Schedule", "results:Puzzle[] faults:string[] notes:string[]", &puzzle_shape}},
    {.name = "stats", .help = "The graph's figures, whole and by word length",
     .options = {format}, .answer = answer_stats, .lane = Lane::stats,
     .shape = {"Stats", LADDER_GRAPH " by_length:LengthStats[]", &length_stats}},
    {.name = "components", .help = "Each word, with its component's number and size",
     .options = {limit, format}, .answer = answer_components, .lane = Lane::search,
     .shape = {"Member", "word:string component:integer size:integer sounds?:string"}, .is_list = true},
    {.name = "cut-words", .help = "The words whose removal splits their component",
     .options = {limit, format}, .answer = answer_cut_words, .lane = Lane::search,
     .shape = {"CutWord", "word:string sounds?:string"}, .is_list = true},
    {.name = "measures", .help = "A table of figures for each word; all by default",
     .options = Options{any_words, batch, words_file, all_measures, format} + reading, .answer = answer_measures, .lane = Lane::search,
     .shape = {"Measures", "word:string in_dictionary:boolean letters:integer rank:integer|null frequency:number|null "
               "neighbors:integer commoner_neighbors:integer|null neighbor_frequency:number|null "
               "commoner_frequency:number|null old20:number|null degree:integer clustering:number "
               "component_size:integer eccentricity:integer mean_distance:number|null closeness:number "
               "substitution_neighbors:integer addition_neighbors:integer deletion_neighbors:integer "
               "swap_neighbors:integer neighbors_by_place:integer[] degree_frequency:number|null sounds?:string"},
     .is_list = true},
    {.name = "export", .help = "The whole graph",
     .options = {export_kind}, .answer = answer_export, .lane = Lane::search},
    {.name = "verify", .help = "Check every byte of the index",
     .options = {for_command({"info"}), format}, .answer = answer_verify, .lane = Lane::search,
     .shape = {"Verified", "verified:boolean file_bytes:integer"}},
    {.name = "info", .help = "Describe the index",
     .options = {format}, .answer = answer_info, .lane = Lane::instant,
     .shape = {"Info", "format_version:integer words:integer edges:integer components:integer largest_component:integer "
               "table_bytes:integer table_words:integer file_bytes:integer moves:string alphabet:letters|any "
               "keep_case:boolean strip_accents:boolean turkish:boolean has_ranks:boolean has_frequencies:boolean "
               "has_familiar:boolean has_answers:boolean has_sensitive:boolean has_definitions:boolean "
               "digraphs:string[] fold:string[] keep_accents:string[] show_accents:boolean sounds:boolean keep_stress:boolean "
               "label_bytes:integer label_words:integer"}},
  };
}
// clang-format on

}  // namespace
}  // namespace table

std::span<const Question> questions() {
  static const std::vector<Question> all = table::make_questions();
  return all;
}

const Question& find_question(std::string_view name) {
  const auto found = std::ranges::find(questions(), name, &Question::name);
  if (found != questions().end()) return *found;
  std::string message = quote(name) + " is not a question. Choose one of";
  for (const Question& question : questions()) message.append(" ").append(question.name) += ',';
  message.back() = '.';
  throw Error{ErrorCode::invalid_argument, message};
}

}  // namespace ladder
