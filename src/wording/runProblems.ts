import type { Format } from "../runtime/input/formats";
import type { RunProblem } from "../runtime/problems";
import { TIMEOUT_KEY } from "../runtime/watchdog";
import type { Wording } from "./jobProblems";
import { defineTexts } from "./language";
import { formatBytes, formatCount } from "./numbers";

const formats = defineTexts<Record<Format, string>>(
  {
    pdf: "is a PDF, not plain text. Copy its text into a .txt file, or export it as text, and use that.",
    document: "is a Word or other office document, not plain text. Use Save As to save it as plain text (.txt, UTF-8).",
    ebook: "is an e-book such as an EPUB, not plain text. Convert it to .txt, with Calibre for example, and use that.",
    image: "is an image, not plain text. Use text recognition (OCR) to save its words as a .txt file.",
    archive: "is an archive that Spillway cannot open. Unpack it first, or pack its files as .zip or .gz.",
  },
  {
    pdf: "是 PDF，不是纯文本。请把其中的文字复制到 .txt 文件里，或导出为文本后再试。",
    document: "是 Word 等办公文档，不是纯文本。请用“另存为”把它保存为纯文本（.txt，UTF-8）。",
    ebook: "是 EPUB 等电子书，不是纯文本。请先用 Calibre 等工具把它转换为 .txt。",
    image: "是图片，不是纯文本。请先用文字识别（OCR）把其中的文字保存为 .txt 文件。",
    archive: "是 Spillway 打不开的压缩包。请先解压，或改用 .zip、.gz 格式。",
  },
);

export const runProblems = defineTexts<Wording<RunProblem>>(
  {
    damagedArchive: ({ file }) => `${file} is damaged or cut short, so it cannot be unpacked. Get a fresh copy of it.`,
    lockedArchive: ({ file }) =>
      `${file} has a password, or is packed in a way that Spillway cannot read. Unpack it first.`,
    unpacksTooLarge: ({ file, limit }) =>
      `${file} unpacks to more than the limit of ${formatBytes(limit)}. Unpack it first.`,
    wrongFormat: ({ file, format }) => `${file} ${formats.en[format]}`,
    notText: ({ file }) => `${file} is not UTF-8 text: it holds binary data, or UTF-16 without a byte order mark.`,
    badEncoding: ({ file, encoding }) => `${file} is neither valid UTF-8 nor valid ${encoding.toUpperCase()}.`,
    unknownEncoding: ({ encoding }) =>
      `There is no encoding "${encoding}". Try gbk, big5, shift_jis, windows-1252 or utf-16le.`,
    noInput: ({ skipped }) =>
      skipped === undefined
        ? "There are no files in the input."
        : `There are no files to read. Hadoop skips names that start with _ or a dot, so rename ${skipped} to use it.`,
    tooManyFiles: ({ limit }) =>
      `The input has more than the limit of ${formatCount(limit)} files. Join them into fewer.`,
    fileChanged: ({ file }) => `${file} was changed or removed while it was being read. Choose it again.`,
    memoryFull: () =>
      "This window cannot keep files on disk, and its memory is full. Open Spillway in an ordinary window, over https or on localhost.",
    scratchFailed: ({ message }) => `A temporary file could not be used (${message}). Run the job again.`,
    endlessLoop: ({ seconds }) =>
      `The job was stopped after ${seconds} s without getting further in its input. Look for an endless loop. ` +
      `If it is only slow, set ${TIMEOUT_KEY} to 0.`,
    endlessOutput: () =>
      "The job was stopped because it kept writing without reading any more input. " +
      `Look for an endless loop around context.write() or yield. If it is meant to, set ${TIMEOUT_KEY} to 0.`,
    diskFull: () => "There is no room left for temporary files. Free some disk space and run the job again.",
    replayDiverged: () =>
      "This task did something else when it was run again, so its steps cannot be shown. " +
      "A job must depend only on its input and settings.",
    workerCrashed: ({ message }) => `A worker stopped unexpectedly (${message}). Run the job again.`,
  },
  {
    damagedArchive: ({ file }) => `${file} 已损坏或不完整，无法解压。请重新获取这个文件。`,
    fileChanged: ({ file }) => `${file} 在读取过程中被修改或删除了。请重新选择它。`,
    lockedArchive: ({ file }) => `${file} 设有密码，或使用了 Spillway 不支持的压缩方式。请先解压。`,
    unpacksTooLarge: ({ file, limit }) => `${file} 解压后超过了 ${formatBytes(limit)} 的上限。请先自行解压。`,
    wrongFormat: ({ file, format }) => `${file} ${formats.zh[format]}`,
    notText: ({ file }) => `${file} 不是 UTF-8 文本：它是二进制数据，或是没有字节顺序标记（BOM）的 UTF-16。`,
    badEncoding: ({ file, encoding }) => `${file} 既不是有效的 UTF-8，也不是有效的 ${encoding.toUpperCase()}。`,
    unknownEncoding: ({ encoding }) =>
      `没有“${encoding}”这种编码。可以试试 gbk、big5、shift_jis、windows-1252 或 utf-16le。`,
    noInput: ({ skipped }) =>
      skipped === undefined
        ? "输入里没有文件。"
        : `没有可读的文件。Hadoop 会跳过以下划线或点开头的名字；要使用 ${skipped}，请先给它改名。`,
    tooManyFiles: ({ limit }) => `输入的文件超过了 ${formatCount(limit)} 个的上限。请先把它们拼接成较少的文件。`,
    memoryFull: () =>
      "这个窗口不能把文件存到磁盘上，而内存已经用完。请在普通窗口中通过 https 或 localhost 打开 Spillway。",
    scratchFailed: ({ message }) => `无法使用临时文件（${message}）。请重新运行作业。`,
    endlessLoop: ({ seconds }) =>
      `作业连续 ${seconds} 秒没有处理新的输入，已被终止。请检查是否有死循环。如果它只是比较慢，请把 ${TIMEOUT_KEY} 设为 0。`,
    endlessOutput: () =>
      "作业不再读取输入，却一直在写出记录，已被终止。" +
      `请检查 context.write() 或 yield 是否处在死循环里。如果确实需要这样，请把 ${TIMEOUT_KEY} 设为 0。`,
    diskFull: () => "没有空间存放临时文件了。请腾出一些磁盘空间，再重新运行作业。",
    replayDiverged: () => "这个任务重放时的行为与第一次不同，因此无法显示它的步骤。作业只能依赖自己的输入和设置。",
    workerCrashed: ({ message }) => `一个工作线程意外停止了（${message}）。请重新运行作业。`,
  },
);
