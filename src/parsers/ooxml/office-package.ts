import { posix } from 'node:path';
import { FascicleError } from '../../document/fascicle-error.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { packageBytes } from '../containers/unlock.ts';
import { attribute, child, elements, parseXml, type TakeElement, textIn, type XmlElement } from '../containers/xml.ts';
import { openZip, resolveEntry, type Zip } from '../containers/zip.ts';
import type { Metadata, ParseInput } from '../parser-plugin.ts';

interface Relationship {
  /** The last word of its URI, which the strict and transitional flavours share. */
  readonly type: string;
  readonly target: string;
  readonly external: boolean;
}

/** A part of an Office Open XML package. What it points to outside the package is only ever the text of a link. */
export class Part {
  readonly #zip: Zip;
  readonly name: string;
  #relationships: ReadonlyMap<string | undefined, Relationship> | undefined;

  constructor(zip: Zip, name: string) {
    this.#zip = zip;
    this.name = name;
  }

  /** For a part without which content would be lost unnoticed. */
  requiredBytes(): Buffer {
    const bytes = this.#zip.read(this.name);
    if (!bytes) throw new Error(`The part ${this.name} is missing`);
    return bytes;
  }

  xml(take?: TakeElement): XmlElement | undefined {
    return this.#zip.xml(this.name, take);
  }

  requiredXml(take?: TakeElement): XmlElement {
    return parseXml(this.requiredBytes(), take);
  }

  related(type: string): Part[] {
    return [...this.#all().values()].flatMap(
      (relationship) => (relationship.type === type && this.#part(relationship)) || [],
    );
  }

  byId(id: string | undefined): Part | undefined {
    return this.#part(this.#all().get(id));
  }

  linkById(id: string | undefined): string | undefined {
    const relationship = this.#all().get(id);
    return relationship?.external ? relationship.target : undefined;
  }

  #part(relationship: Relationship | undefined): Part | undefined {
    return relationship?.external === false
      ? new Part(this.#zip, resolveEntry(this.name, relationship.target))
      : undefined;
  }

  #all(): ReadonlyMap<string | undefined, Relationship> {
    this.#relationships ??= new Map(
      elements(this.#zip.xml(posix.join(posix.dirname(this.name), '_rels', `${posix.basename(this.name)}.rels`))).map(
        (element) => [
          attribute(element, 'Id') ?? '',
          {
            type: posix.basename(attribute(element, 'Type') ?? ''),
            target: attribute(element, 'Target') ?? '',
            external: attribute(element, 'TargetMode') === 'External',
          },
        ],
      ),
    );
    return this.#relationships;
  }
}

export interface OfficePackage {
  readonly main: Part;
  readonly metadata: Metadata;
}

/** `folder` is where this kind of package keeps its parts: only once unlocked does a locked one show its kind. */
export async function openOfficePackage(input: ParseInput, folder: string): Promise<OfficePackage> {
  const zip = await openZip(await packageBytes(input));
  if (!zip.names.some((name) => name.startsWith(folder))) {
    throw new FascicleError(
      'UNREADABLE_FILE',
      'The file is another kind of Office document than its extension says. Rename it.',
    );
  }
  const root = new Part(zip, '');
  const [main] = root.related('officeDocument');
  if (!main) throw new Error('The package has no main part');
  const properties = root.related('core-properties')[0]?.xml();
  const property = (name: string): string => textIn(child(properties, name));
  const metadata = metadataOf({
    title: property('title'),
    language: property('language'),
    createdAt: property('created'),
    modifiedAt: property('modified'),
  });
  return { main, metadata };
}

export const isOn = (value: string | undefined): boolean => value === '1' || value === 'true' || value === 'on';

/** An element's children, with the first of each set of alternatives standing in for the set. */
export const chosenElements = (parent: XmlElement | undefined): XmlElement[] =>
  elements(parent).flatMap((element) =>
    element.name === 'AlternateContent' ? chosenElements(elements(element)[0]) : element,
  );
