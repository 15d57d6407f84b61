import { readFile, realpath, stat } from "node:fs/promises";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { TastetestError } from "../errors.ts";
import { fileError } from "../files/file-error.ts";
import { cleanImage } from "./clean-image.ts";
import { type Image, ImageFault, LARGEST_IMAGE } from "./image.ts";

export interface ImageFolder {
  /** The real path of the file that a cell names. Throws an `ImageFault` unless it is a file inside the folder. */
  find(cell: string): Promise<string>;
}

export async function openImageFolder(folder: string): Promise<ImageFolder> {
  const root = await realpath(folder).catch(() => undefined);
  if (!root || !(await stat(root)).isDirectory()) {
    throw new TastetestError("bad_input", `--images needs a folder, and there is none at ${folder}.`);
  }
  const isInside = (path: string): boolean => {
    const way = relative(root, path);
    return way.split(sep)[0] !== ".." && !isAbsolute(way);
  };

  return {
    async find(cell) {
      // Windows writes backslashes, and macOS may store a name with its accents and voicing marks apart.
      const typed = cell.trim().replaceAll("\\", "/");
      let path: string | undefined;
      for (const spelling of new Set([typed, typed.normalize("NFC"), typed.normalize("NFD")])) {
        path ??= await realpath(resolve(root, spelling)).catch(() => undefined);
      }
      if (!isInside(path ?? resolve(root, typed))) throw new ImageFault("leads out of the folder");
      if (!path) throw new ImageFault("is missing");
      const file = await stat(path);
      if (!file.isFile()) throw new ImageFault("is not a file");
      if (file.size > LARGEST_IMAGE.bytes) throw new ImageFault(`is larger than ${LARGEST_IMAGE.bytes / 1e6} MB`);
      return path;
    },
  };
}

export async function readImageFile(path: string): Promise<Image> {
  const file = await readFile(path).catch((error): never => {
    throw fileError(error, path, "read");
  });
  return cleanImage(file);
}
