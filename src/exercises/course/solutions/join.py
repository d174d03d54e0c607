from mrjob.job import MRJob


class Join(MRJob):
    def mapper(self, _, line):
        fields = line.split("\t")
        if len(fields) == 2:
            product, name = fields
            yield product, ["name", name]
        else:
            sale, product, units = fields
            yield product, ["sale", sale, int(units)]

    # The name may come after its sales, so they have to wait for it.
    def reducer(self, product, values):
        name, sales = None, []
        for tag, *rest in values:
            if tag == "name":
                name = rest[0]
            else:
                sales.append(rest)
        for sale in sales:
            yield name, sale


if __name__ == "__main__":
    Join.run()
