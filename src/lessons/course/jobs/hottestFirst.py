from mrjob.job import MRJob


class HottestFirst(MRJob):
    # Hadoop's key is now both fields: 1 is the year, and 2 the temperature.
    SORT_VALUES = True
    JOBCONF = {
        "mapreduce.partition.keypartitioner.options": "-k1,2",
        "mapreduce.partition.keycomparator.options": "-k1,1n -k2,2nr",
        "mapreduce.job.output.key.comparator.class":
            "org.apache.hadoop.mapred.lib.KeyFieldBasedComparator",
    }

    def mapper(self, _, line):
        year, temp = line.split()
        yield int(year), int(temp)

    def reducer(self, year, temps):
        yield year, list(temps)


if __name__ == "__main__":
    HottestFirst.run()
