import { type Draft, EXAMPLE, inputs, linesOf, t } from "./parts";

export const commonFriends: Draft = {
  id: "commonfriends",
  title: t("Common friends", "共同好友"),
  summary: t("Two jobs in a chain", "串联两个作业"),
  statement: t(
    "Each line has a person, a colon and the friends that they list, with commas between them. A friend need not list them in return.\n\nWrite a row for every two people who list the same friend: the two with a hyphen between them, a tab and all the friends that they share. Both the two and their friends are in alphabetical order.",
    "每行是一个人、冒号和他列出的好友，好友之间用逗号隔开。好友关系不一定是双向的。\n\n只要两个人列出了同一个好友，就为他们写一行：用连字符连接的两个人、制表符、他们的全部共同好友。两个人和共同好友都按字母顺序排列。",
  ),
  hints: [
    t(
      "Turn the lists around first: for each friend, gather the people who list them.",
      "先把列表反过来：对每个好友，收集所有列出他的人。",
    ),
    t(
      "Any two of those people have that friend in common. Sort them before you pair them, or `A-B` and `B-A` will be two keys.",
      "这些人中的任意两个都有这位共同好友。配对之前先排序，否则 `A-B` 和 `B-A` 会成为两个键。",
    ),
    t("The second job gathers each pair's friends, and sorts them.", "第二个作业把每一对人的共同好友收集起来并排序。"),
  ],
  sketch: {
    name: "CommonFriends",
    value: "text",
    map: "A line such as A:B,C,D",
    reduce: "Write the rows that the second job needs.",
    next: {
      runs: 1,
      map: "A row of the first job, cut at its first tab.",
      reduce: "Write the two people and their friends.",
    },
  },
  tests(dice) {
    const lists = (people: string, everyone: string, oneIn: number) =>
      [...people].map((person) => {
        const others = [...everyone].filter((other) => other !== person);
        const friends = others.filter(() => dice.between(1, oneIn) === 1);
        return `${person}:${friends.join(",") || others[0]}`;
      });
    return [
      { name: EXAMPLE, files: inputs("friends", ["A:B,C,D", "B:D,C", "C:A", "D:A,B"]) },
      { name: t("Few friends each", "每人好友很少"), files: inputs("friends", lists("HBKEAJCGDF", "KJHGFEDCBA", 6)) },
      {
        name: t("Many friends, in two files", "好友很多，分在两个文件里"),
        files: inputs("friends", lists("FCHA", "DHAFCGBE", 2), lists("GBED", "DHAFCGBE", 2)),
      },
    ];
  },
  solve(files) {
    const lists = linesOf(files)
      .sort()
      .map((line) => line.split(/[:,]/));
    return lists.flatMap(([first, ...theirs], i) =>
      lists.slice(i + 1).flatMap(([second, ...others]) => {
        const shared = theirs.filter((friend) => others.includes(friend)).sort();
        return shared.length > 0 ? `${first}-${second}\t${shared.join(",")}` : [];
      }),
    );
  },
};
