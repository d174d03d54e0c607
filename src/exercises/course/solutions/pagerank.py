from mrjob.job import MRJob
from mrjob.step import MRStep


class PageRank(MRJob):
    def mapper_links(self, _, line):
        page, target = line.split("\t")
        yield page, [target]
        # A page that links to nothing needs a row too.
        yield target, []

    def reducer_start(self, page, lists):
        yield page, [1, sorted(target for one in lists for target in one)]

    def mapper_share(self, page, value):
        rank, links = value
        # The graph itself has to be passed on to the next round.
        yield page, [0, links]
        for target in links:
            yield target, [rank / len(links), []]

    def reducer_rank(self, page, messages):
        total, links = 0, []
        for share, own in messages:
            total += share
            links += own
        yield page, [0.15 + 0.85 * total, links]

    def steps(self):
        start = MRStep(mapper=self.mapper_links, reducer=self.reducer_start)
        again = MRStep(mapper=self.mapper_share, reducer=self.reducer_rank)
        return [start] + [again] * 3


if __name__ == "__main__":
    PageRank.run()
