// A thread that scales a map's art down to a JPEG. It is JavaScript so that it runs with no build.
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { serve } from './serve.js';

const QUALITY = 85;

serve(async function* ({ bytes, width, height }) {
  const image = await loadImage(Buffer.from(bytes));
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.imageSmoothingQuality = 'high';
  // What is transparent in a map is the rock around it.
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  yield { jpeg: await canvas.encode('jpeg', QUALITY) };
});
