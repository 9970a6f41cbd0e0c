// PDFium's public way to glyphs is its text page, which takes as long to build as the page does, to find an order and
// spaces that we find again; and it has no way to a file's dictionaries. So this folder goes past it, to the C++
// objects of the one build that package.json pins. All that it assumes of them is here: byte offsets of fields, and
// places in tables of virtual methods. Tests hold each against PDFium's public answers, and fail on another layout.

export const DOCUMENT = { catalog: 40 } as const;
export const ANNOTATION = { dictionary: 4 } as const;

/** CPDF_PageObject. Its states and marks are pointers, and are null where nothing was set. */
export const PAGE_OBJECT = { clip: 4, colours: 12, textState: 16, generalState: 20, marks: 80 } as const;
/** The codes and the positions are vectors, and a vector starts with its begin and end. */
export const TEXT_OBJECT = { x: 96, y: 100, codes: 104, positions: 116 } as const;
export const IMAGE_OBJECT = { image: 120, streamOfImage: 36 } as const;
export const FORM_OBJECT = { form: 96, dictionaryOfForm: 80 } as const;

/** The matrix is a, c, b, d. */
export const TEXT_STATE = { font: 8, size: 16, mode: 28, matrix: 32 } as const;
/** Each is 0xBBGGRR. */
export const COLOURS = { fill: 8, stroke: 12 } as const;
export const GENERAL_STATE = { softMask: 16, strokeOpacity: 44, fillOpacity: 48 } as const;
/** A vector of the texts that clip. */
export const CLIP = { texts: 20 } as const;
/** A mark whose properties are a resource has that resource's name, and the dictionary that lists it. */
export const MARK = { tag: 12, resourceName: 16, resources: 20 } as const;

export const FONT = { dictionary: 104 } as const;
export const FONT_METHODS = {
  isVertWriting: 15,
  glyphFromCharCode: 20,
  unicodeFromCharCode: 21,
  charCodeFromUnicode: 22,
  getCharWidth: 24,
  getCharBBox: 25,
} as const;

/** CPDF_Object and its kinds. */
export const OBJECT = { number: 8, name: 16, items: 16, rootEntry: 28, dictionaryOfStream: 32 } as const;
export const OBJECT_METHODS = { getType: 2, getUnicodeText: 5, getNumber: 6, getInteger: 7, getDirect: 21 } as const;
/** A node of the tree that holds a dictionary's entries. */
export const ENTRY = { left: 0, right: 4, key: 16, value: 20 } as const;
/** The data of a ByteString or a WideString. */
export const STRING = { references: 0, length: 4, characters: 12 } as const;
