from mrjob.job import MRJob


class SecondarySort(MRJob):
    # The shuffle then sorts the values too, as text.
    SORT_VALUES = True

    def mapper(self, _, line):
        order, price = line.split("\t")
        yield order, [f"{10**9 - int(price):010d}", int(price)]

    def reducer(self, order, items):
        for number, (_, price) in enumerate(items, 1):
            yield order, [number, price]


if __name__ == "__main__":
    SecondarySort.run()
