import type { LanguagePack } from '../language-pack.ts';

export const english: LanguagePack = {
  tag: 'en',
  direction: 'ltr',
  commonWords:
    'the of and to is that for it with are this you be was by not or have from which can what your they will',
  markers: {
    part: 'Part, Book, Volume, Term',
    unit: 'Unit, Module, Theme, Strand, Block',
    chapter: 'Chapter, Chap, Topic, Week',
    lesson: 'Lesson, Lecture, Session, Lab, Tutorial, Day',
    section: 'Section',
    surah: 'Surah, Sura',
    appendix: 'Appendix, Appendices, Appendixes, Annex, Annexes, Annexure',
  },
  numbers: {
    1: 'one, first',
    2: 'two, second',
    3: 'three, third',
    4: 'four, fourth',
    5: 'five, fifth',
    6: 'six, sixth',
    7: 'seven, seventh',
    8: 'eight, eighth',
    9: 'nine, ninth',
    10: 'ten, tenth',
    11: 'eleven, eleventh',
    12: 'twelve, twelfth',
    13: 'thirteen, thirteenth',
    14: 'fourteen, fourteenth',
    15: 'fifteen, fifteenth',
    16: 'sixteen, sixteenth',
    17: 'seventeen, seventeenth',
    18: 'eighteen, eighteenth',
    19: 'nineteen, nineteenth',
    20: 'twenty, twentieth',
    30: 'thirty, thirtieth',
    40: 'forty, fortieth',
    50: 'fifty, fiftieth',
    60: 'sixty, sixtieth',
    70: 'seventy, seventieth',
    80: 'eighty, eightieth',
    90: 'ninety, ninetieth',
  },
  numberJoiner: 'and',
  matter: {
    contents:
      'Contents, Table of contents, Table of content, Content, Brief contents, Contents at a glance, Detailed contents',
    front:
      'Preface, Foreword, Dedication, Copyright, Frontispiece, Abstract, Prologue, About this book, How to use this book, List of figures, List of tables, List of examples, Executive summary',
    either:
      'Introduction, Acknowledgements, Acknowledgments, Acknowledgement, Abbreviations, Acronyms, About, About the author, About the authors, License, Licence',
    back: 'Index, Glossary, Bibliography, References, Answers, Answer key, Credits, Afterword, Epilogue, Colophon, Further reading, Word list, Endnotes, Works cited, Concept index, Subject index, General index',
  },
  noisePhrases: ['IPN'],
};
