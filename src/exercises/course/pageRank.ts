import { type Draft, EXAMPLE, inputs, rowsOf, sum, times, t } from "./parts";

const PAGES = "home news shop help blog jobs maps mail wiki".split(" ");

export const pageRank: Draft = {
  id: "pagerank",
  title: t("PageRank", "PageRank"),
  summary: t("The same job, round after round", "同一个作业，一轮又一轮"),
  statement: t(
    "Each line is a link: a page, a tab and the page that it links to. No link occurs twice.\n\nEvery page starts at rank 1. In a round, each page shares its rank equally among the pages that it links to, and its new rank is 0.15 + 0.85 × the shares that it got. A page with no links gives nothing.\n\nAfter **three rounds**, write a row for each page: its name, its rank to at least three decimals, and the pages that it links to in alphabetical order, with tabs between them all.",
    "每行是一条链接：网页、制表符、它指向的网页。链接不会重复。\n\n每个网页的初始排名值都是 1。每一轮，每个网页把自己的排名值平均分给它指向的网页，它的新排名值是 0.15 + 0.85 × 收到的份额之和。没有出链的网页什么也不分。\n\n**三轮**之后，每个网页写一行：名称、排名值（至少精确到三位小数）、它指向的网页（按字母顺序），全部用制表符隔开。",
  ),
  hints: [
    t(
      "Let the first job write each page in the final form, with rank 1. A page that is only linked to needs a row too.",
      "让第一个作业按最终的格式写出每个网页，排名值为 1。只被指向、没有出链的网页也要有一行。",
    ),
    t(
      "A round's mapper sends a share to each linked page. It must also send the page's links to the page itself, or the next round has no graph.",
      "每一轮的 mapper 给它指向的每个网页发一份排名值。它还必须把网页的链接发给网页自己，否则下一轮就没有图了。",
    ),
    t(
      "Mark the two kinds of value, so that the reducer can tell them apart in whatever order they come.",
      "给这两种值做上标记，这样不管它们以什么顺序到达，reducer 都能分辨。",
    ),
  ],
  sketch: {
    name: "PageRank",
    fields: "page, linked page",
    value: "text",
    map: "Write pairs, so that a page's links will meet.",
    reduce: "Write the page, the rank 1 and its links.",
    next: {
      runs: 3,
      map: "A row of the job before, cut at its first tab.",
      reduce: "Write the page, its new rank and its links.",
    },
  },
  tolerance: 0.002,
  tests(dice) {
    const drawn = times(40, () => [PAGES[dice.between(1, PAGES.length - 1)], dice.pick(PAGES)]);
    const links = [...new Set(drawn.filter(([from, to]) => from !== to).map((link) => link.join("\t")))];
    return [
      { name: EXAMPLE, files: inputs("links", ["home\tshop", "home\tnews", "news\thome", "shop\tnews"]) },
      {
        name: t("A dead end, and a page with no way in", "没有出链的网页和没有入链的网页"),
        files: inputs("links", ["ads\thome", "home\tnews", "news\thome", "news\tend"]),
      },
      {
        name: t("A site in two files", "分在两个文件里的网站"),
        files: inputs("links", links.slice(0, 20), links.slice(20)),
      },
    ];
  },
  solve(files) {
    const links = rowsOf(files);
    const pages = [...new Set(links.flat())].sort();
    const targetsOf = (page: string) => links.flatMap(([from, to]) => (from === page ? to : [])).sort();
    function rankOf(page: string, rounds: number): number {
      if (rounds === 0) return 1;
      const sources = links.flatMap(([from, to]) => (to === page ? from : []));
      return 0.15 + 0.85 * sum(sources.map((from) => rankOf(from, rounds - 1) / targetsOf(from).length));
    }
    return pages.map((page) => [page, rankOf(page, 3).toFixed(4), ...targetsOf(page)].join("\t"));
  },
};
