from mrjob.job import MRJob


class Median(MRJob):
    def mapper(self, _, line):
        city, fare = line.split()
        yield city, int(fare)

    def reducer(self, city, fares):
        kept = []
        for fare in fares:
            kept.append(fare)
        kept.sort()
        yield city, kept[len(kept) // 2]


if __name__ == "__main__":
    Median.run()
