// usage: node peer_skia.js PEERS-FOLDER FONT-FILE
// Draws a frame with Skia for peer_skia.c. After the frame and its atlas, each byte of input is a request:
// "f" for the microseconds of a frame, "r" for the same without recording the calls, and "p" for the pixels.
'use strict';
const fs = require('node:fs');
const path = require('node:path');
const { execFileSync } = require('node:child_process');

const ATLAS_SIZE = 512;
const [peersFolder, fontFile] = process.argv.slice(2);
const home = execFileSync(path.join(__dirname, '../scripts/fetch_peer.sh'), ['skia', peersFolder],
    { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
const skia = require(path.join(home, 'node_modules/@napi-rs/canvas'));

let unread = Buffer.alloc(0);

function readMore() {
    const chunk = Buffer.allocUnsafe(1 << 16);
    const size = fs.readSync(0, chunk);
    if (size === 0) {
        process.exit(0);
    }
    unread = Buffer.concat([unread, chunk.subarray(0, size)]);
}

function readBytes(size) {
    while (unread.length < size) {
        readMore();
    }
    const bytes = unread.subarray(0, size);
    unread = unread.subarray(size);
    return bytes;
}

function readLine() {
    while (!unread.includes('\n')) {
        readMore();
    }
    return readBytes(unread.indexOf('\n') + 1).toString();
}

// A decoded image, since a canvas would be copied each time that it is drawn.
function readAtlas() {
    const canvas = skia.createCanvas(ATLAS_SIZE, ATLAS_SIZE);
    const texels = new Uint8ClampedArray(readBytes(4 * ATLAS_SIZE * ATLAS_SIZE));
    canvas.getContext('2d').putImageData(new skia.ImageData(texels, ATLAS_SIZE, ATLAS_SIZE), 0, 0);
    return skia.loadImage(canvas.toBuffer('image/png'));
}

// Makes no call that would leave the state as it is.
class Painter {
    constructor(frame, atlas) {
        this.frame = frame;
        this.atlas = atlas;
        const items = frame.items.filter((item) => !item.isGlyph);
        this.layers = [0, 1].map((clipped) => items.filter((item) => item.clipped === clipped));
        this.context = skia.createCanvas(frame.width, frame.height).getContext('2d');
        this.context.imageSmoothingQuality = 'low';
        this.context.font = `${frame.fontSize || 16}px Workload`;
        this.context.fontKerning = 'none';
        this.context.textRendering = 'geometricPrecision';
        this.pattern = this.context.createPattern(atlas, 'no-repeat');
    }

    fillWith(style) {
        if (style !== this.style) {
            this.context.fillStyle = this.style = style;
        }
    }

    drawImage({ from, to, degrees, filtered, masked }) {
        const context = this.context;
        if (filtered !== this.filtered) {
            this.filtered = filtered;
            context.imageSmoothingEnabled = filtered === 1;
        }
        if (masked) {
            this.fillWith(this.pattern);
            context.setTransform(1, 0, 0, 1, to[0] - from[0], to[1] - from[1]);
            context.beginPath();
            context.arc(from[0] + from[2] / 2, from[1] + from[3] / 2, from[2] / 2, 0, 2 * Math.PI);
            context.fill();
            context.resetTransform();
        } else if (degrees) {
            const [cosine, sine] = [Math.cos(degrees * Math.PI / 180), Math.sin(degrees * Math.PI / 180)];
            context.setTransform(cosine, sine, -sine, cosine, to[0] + to[2] / 2, to[1] + to[3] / 2);
            context.drawImage(this.atlas, from[0], from[1], from[2], from[3], -to[2] / 2, -to[3] / 2, to[2], to[3]);
        } else {
            context.drawImage(this.atlas, from[0], from[1], from[2], from[3], to[0], to[1], to[2], to[3]);
        }
    }

    drawLayer(items) {
        this.style = this.filtered = undefined;
        for (const item of items) {
            if (item.text) {
                this.fillWith(item.color);
                this.context.fillText(item.text, item.to[0], item.to[1]);
            } else if (item.from[2] === 0) {
                this.fillWith(item.color);
                this.context.fillRect(...item.to);
            } else {
                this.drawImage(item);
            }
        }
    }

    // Clearing the whole canvas drops the calls of the frame before.
    record() {
        const { context, frame } = this;
        context.resetTransform();
        context.clearRect(0, 0, frame.width, frame.height);
        context.fillStyle = frame.color;
        context.fillRect(0, 0, frame.width, frame.height);
        this.drawLayer(this.layers[0]);
        if (this.layers[1].length > 0) {
            context.save();
            context.beginPath();
            context.rect(...frame.clip);
            context.clip();
            this.drawLayer(this.layers[1]);
            context.restore();
        }
    }
}

// Node.js has no clock for one thread. The wall's and the process's can each only overstate it.
function microseconds(work) {
    const [wall, processor] = [process.hrtime.bigint(), process.cpuUsage()];
    work();
    const used = process.cpuUsage(processor);
    return Math.min(Number(process.hrtime.bigint() - wall) / 1000, used.user + used.system);
}

async function serve() {
    skia.GlobalFonts.registerFromPath(fontFile, 'Workload');
    const frame = JSON.parse(readLine());
    const painter = new Painter(frame, await readAtlas());
    for (;;) {
        const request = readBytes(1).toString();
        if (request === 'p') {
            fs.writeFileSync(1, painter.context.getImageData(0, 0, frame.width, frame.height).data);
        } else {
            const recording = microseconds(() => painter.record());
            const raster = microseconds(() => painter.context.getImageData(0, 0, 1, 1));
            fs.writeFileSync(1, Float64Array.of(request === 'f' ? recording + raster : raster));
        }
    }
}

serve();
