from mrjob.job import MRJob


class Numbers(MRJob):
    def mapper(self, _, line):
        yield line, 1

    def reducer(self, number, ones):
        for one in ones:
            yield int(number), one


if __name__ == "__main__":
    Numbers.run()
