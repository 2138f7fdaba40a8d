"""The UCI table of a bank's calls, which several families read."""

import zipfile

import pandas as pd

from fairsel.tables._files import UCI, Files, Remote, expect_rows

BANK = Remote(
    f"{UCI}/00222/bank-additional.zip",
    "a607b5edab6c6c75ce09c39142a77702c38123bd5aa7ae89a63503bbe17d65cd",
)


def bank_table(files: Files) -> pd.DataFrame:
    with files.public(BANK) as path, zipfile.ZipFile(path) as archive:
        table = pd.read_csv(archive.open("bank-additional/bank-additional-full.csv"), sep=";")
        expect_rows(len(table.dropna(subset=["age", "duration", "y"])), 41_188)
    return table
