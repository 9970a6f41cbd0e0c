// Writes samples/textbook.pdf: npm run sample
import { writeFile } from 'node:fs/promises';
import { buildPdf } from '../../test/builders/pdf.ts';
import { GLOSSARY, type Lesson, SUBTITLE, TITLE, UNITS, type Unit } from './content.ts';
import { drawLandscape, LANDSCAPE } from './landscape.ts';
import { across, LEFT, PAGE, RIGHT, type Sheet, Sheets } from './sheets.ts';

const INK = 0x16384f;
const GREY = 0x66727c;
const WHITE = 0xffffff;
/** The cover and the contents have no number, so printed pages are two behind physical ones. */
const UNNUMBERED_PAGES = 2;

const landscape = await drawLandscape();
const sheets = new Sheets();
const entries: { text: string; page: number; isLesson: boolean }[] = [];

const band = (top: number, bottom: number, colour: number): Sheet['fills'][number] => ({
  box: { left: 0, top, right: PAGE.width, bottom },
  colour,
});

/** Sets the pages of one contents entry, then their running heads and numbers. */
function setEntry(text: string, isLesson: boolean, set: () => void): void {
  sheets.turn();
  const first = sheets.all.length;
  entries.push({ text, page: first - UNNUMBERED_PAGES, isLesson });
  set();
  sheets.all.slice(first - 1).forEach(({ texts, rules }, i) => {
    texts.push({ text: String(first + i - UNNUMBERED_PAGES), y: 566, size: 9, align: 'centre', colour: GREY });
    if (!isLesson) return;
    texts.unshift(
      { text: TITLE, x: LEFT, y: 36, size: 8, colour: GREY },
      { text: SUBTITLE, x: RIGHT, y: 36, size: 8, align: 'right', colour: GREY },
    );
    rules.push(across(42));
  });
}

function setCover(): void {
  const { fills, images, texts } = sheets.turn();
  const top = PAGE.height - (PAGE.width * LANDSCAPE.height) / LANDSCAPE.width;
  fills.push(band(0, top, INK));
  images.push({ box: band(top, PAGE.height, INK).box, pixels: landscape });
  texts.push(
    { text: TITLE, x: LEFT, y: 190, size: 34, bold: true, colour: WHITE },
    { text: SUBTITLE, x: LEFT, y: 226, size: 18, colour: 0xffc83d },
  );
}

function setUnitOpening({ title, opening, colour }: Unit, number: number): void {
  sheets.current.fills.push(band(120, 260, colour));
  sheets.y = 150;
  sheets.line({ text: `Unit ${number}`, size: 18, bold: true, colour: WHITE }, 24);
  sheets.line({ text: title, size: 28, bold: true, colour: WHITE }, 42);
  sheets.y = 280;
  sheets.paragraph(opening);
}

function setLesson({ title, items }: Lesson, number: number, colour: number): void {
  sheets.line({ text: `Lesson ${number}`, size: 15, bold: true, colour }, 24);
  sheets.line({ text: title, size: 22, bold: true, colour: INK }, 28);
  sheets.y += 14;
  for (const item of items) {
    if ('heading' in item) sheets.heading(item.heading, colour);
    else if ('text' in item) sheets.paragraph(item.text);
    else if ('table' in item) sheets.table(item.table);
    else if ('figure' in item) sheets.figure(landscape, item.figure);
    else for (const [i, question] of item.list.entries()) sheets.line({ text: `${i + 1}. ${question}` }, 18);
  }
}

function setContents({ texts }: Sheet): void {
  texts.push({ text: 'Contents', x: LEFT, y: 110, size: 22, bold: true, colour: INK });
  let y = 130;
  for (const { text, page, isLesson } of entries) {
    y += isLesson ? 22 : 36;
    const style = { y, size: 11, bold: !isLesson };
    texts.push(
      { ...style, text, x: isLesson ? LEFT + 16 : LEFT },
      { ...style, text: String(page), x: RIGHT, align: 'right' },
    );
  }
}

setCover();
const contents = sheets.turn();
let lessonCount = 0;
for (const [i, unit] of UNITS.entries()) {
  setEntry(`Unit ${i + 1}: ${unit.title}`, false, () => setUnitOpening(unit, i + 1));
  for (const lesson of unit.lessons) {
    const number = ++lessonCount;
    setEntry(`Lesson ${number}: ${lesson.title}`, true, () => setLesson(lesson, number, unit.colour));
  }
}
setEntry('Glossary', false, () => {
  sheets.line({ text: 'Glossary', size: 22, bold: true, colour: INK }, 44);
  sheets.y += 14;
  for (const entry of GLOSSARY) sheets.paragraph(entry);
});
setContents(contents);

const pages = sheets.all.map((sheet) => ({ ...PAGE, ...sheet }));
await writeFile(new URL('../textbook.pdf', import.meta.url), await buildPdf({ title: TITLE, language: 'en', pages }));
