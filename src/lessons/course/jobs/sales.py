from mrjob.job import MRJob


class Sales(MRJob):
    def mapper(self, _, line):
        fruit, sold = line.split()
        yield fruit, int(sold)

    def reducer(self, fruit, values):
        count = sum(1 for sold in values)
        total = sum(values)
        yield fruit, total / count


if __name__ == "__main__":
    Sales.run()
