const LARGEST_FILE_BYTES = 20 * 1024 ** 2;
/** About 100 kB, in base 64. */
const LONGEST_DATA = 140_000;
const LONGEST_SIDE = 1400;
const QUALITIES = [0.9, 0.75, 0.6];

type PictureProblem = "over-20-mb" | "not-a-picture";

/** The pages' security policy allows `data:` pictures, and not `blob:` ones. */
async function decoded(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
  await image.decode();
  return image;
}

function drawn(image: HTMLImageElement, scale: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  // A JPEG has no transparency, and would show black there.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** A small JPEG, in base 64. Only the pixels are copied, so a photograph's location and the file's name stay behind. */
export async function shrinkPicture(file: File): Promise<{ data: string } | PictureProblem> {
  if (file.size > LARGEST_FILE_BYTES) return "over-20-mb";
  try {
    const image = await decoded(file);
    const mostScale = file.type === "image/svg+xml" ? Infinity : 1;
    for (let scale = Math.min(mostScale, LONGEST_SIDE / Math.max(image.width, image.height)); ; scale *= 0.75) {
      const canvas = drawn(image, scale);
      for (const quality of QUALITIES) {
        const [, data] = canvas.toDataURL("image/jpeg", quality).split(",");
        if (!data) return "not-a-picture";
        if (data.length <= LONGEST_DATA) return { data };
      }
    }
  } catch {
    return "not-a-picture";
  }
}
