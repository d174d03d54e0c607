from mrjob.job import MRJob


class Mean(MRJob):
    def mapper(self, _, line):
        name, mark = line.split()
        yield name, (int(mark), 1)

    def combiner(self, name, parts):
        total, n = self.add_up(parts)
        yield name, (total / n, 1)

    def reducer(self, name, parts):
        total, n = self.add_up(parts)
        yield name, total / n

    def add_up(self, parts):
        totals, counts = zip(*parts)
        return sum(totals), sum(counts)


if __name__ == "__main__":
    Mean.run()
