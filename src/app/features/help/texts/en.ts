export default {
  title: "Help",
  contents: "Contents",
  search: "Search the manual",
  results: "Search results",
  nothing: "Nothing in the manual matches that.",
  missing: "The manual has no such page.",
  untranslated: "This page is in English only.",
  print: "Print",
  close: "Close the manual",
};
