/* A capture card for FFmpeg's real Video4Linux code. Preload it, and open FAKE_CARD as a device.
 *
 * That file holds the card's settings, and is read again at each call:
 *   SIGNAL COLOUR_SPACE ENCODING QUANTIZATION
 * SIGNAL is 1 for a picture, 2 for a still one, 0 for none, and -1 once unplugged. The card gives
 * YUYV at 60 frames a second, but only 5 at 1920 x 1080. Like a driver, it fills its 32 buffers in
 * turn and drops frames when none is free. The top half has one colour. The bottom half has the
 * frame's number in 32 stripes, and that number is the monotonic clock in sixtieths of a second.
 * Asked for MJPEG, it repeats the picture in the file FAKE_JPEG.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <linux/videodev2.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>

enum { BUFFERS = 32, RATE = 60 };
static const unsigned SIZES[][2] = {{1920, 1080}, {1280, 720}};
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static unsigned width = 1280, height = 720, pixel_format = V4L2_PIX_FMT_YUYV;
static unsigned char *memory[BUFFERS];
static struct { unsigned index; long long number; } queue[BUFFERS];
static int queued, filled, streaming;
static long long last_number;

static int is_card(int fd) {
    struct stat ours, theirs;
    const char *path = getenv("FAKE_CARD");
    return path && !fstat(fd, &theirs) && !stat(path, &ours) && ours.st_ino == theirs.st_ino &&
           ours.st_dev == theirs.st_dev;
}

static long long number_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * RATE + now.tv_nsec * RATE / 1000000000;
}

static void fill_buffers(int signal) {
    for (long long now = number_now(); last_number < now;)
        if (++last_number % (width == 1920 ? 12 : 1) == 0 && signal && filled < queued)
            queue[filled++].number = last_number;
}

static void paint(unsigned char *picture, unsigned long long number) {
    size_t row = 2 * width;
    unsigned char *top = picture, *bottom = picture + height / 2 * row;
    for (unsigned x = 0; x < width; x++) {
        top[2 * x] = 110, top[2 * x + 1] = x % 2 ? 190 : 105;
        bottom[2 * x] = number >> (x * 32 / width + 16) % 32 & 1 ? 235 : 16;
        bottom[2 * x + 1] = 128;
    }
    for (unsigned y = 1; y < height / 2; y++)
        memcpy(top + y * row, top, row), memcpy(bottom + y * row, bottom, row);
}

static int answer(unsigned request, void *data) {
    int signal = 0;
    unsigned space = 0, encoding = 0, quantization = 0;
    FILE *settings = fopen(getenv("FAKE_CARD"), "r");
    if (fscanf(settings, "%d %u %u %u", &signal, &space, &encoding, &quantization) < 1) signal = 0;
    fclose(settings);
    if (request == VIDIOC_STREAMOFF) return streaming = 0;
    if (signal < 0 && request != VIDIOC_QBUF) return ENODEV;
    if (streaming) fill_buffers(signal > 0);
    struct v4l2_buffer *buffer = data;
    struct v4l2_pix_format *format = &((struct v4l2_format *)data)->fmt.pix;
    switch (request) {
    case VIDIOC_QUERYCAP:
        *(struct v4l2_capability *)data =
            (struct v4l2_capability){.capabilities = V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING};
        return 0;
    case VIDIOC_G_INPUT: return *(int *)data = 0;
    case VIDIOC_ENUMINPUT: return 0;
    case VIDIOC_ENUM_FMT: {
        struct v4l2_fmtdesc *kind = data;
        kind->pixelformat = V4L2_PIX_FMT_YUYV;
        return kind->index ? EINVAL : 0;
    }
    case VIDIOC_ENUM_FRAMESIZES: {
        struct v4l2_frmsizeenum *size = data;
        if (size->index > 1) return EINVAL;
        size->type = V4L2_FRMSIZE_TYPE_DISCRETE;
        size->discrete.width = SIZES[size->index][0], size->discrete.height = SIZES[size->index][1];
        return 0;
    }
    case VIDIOC_S_FMT:
        if (streaming) return EBUSY;
        width = SIZES[format->width != 1920][0], height = SIZES[format->width != 1920][1];
        pixel_format = format->pixelformat == V4L2_PIX_FMT_MJPEG ? V4L2_PIX_FMT_MJPEG
                                                                 : V4L2_PIX_FMT_YUYV;
        /* fall through */
    case VIDIOC_G_FMT:
        *format = (struct v4l2_pix_format){
            .width = width, .height = height, .pixelformat = pixel_format,
            .field = V4L2_FIELD_NONE, .bytesperline = 2 * width, .sizeimage = 2 * width * height,
            .colorspace = space, .priv = V4L2_PIX_FMT_PRIV_MAGIC, .ycbcr_enc = encoding,
            .quantization = quantization};
        return 0;
    case VIDIOC_G_PARM:
    case VIDIOC_S_PARM:
        ((struct v4l2_streamparm *)data)->parm.capture = (struct v4l2_captureparm){
            .capability = V4L2_CAP_TIMEPERFRAME, .timeperframe = {1, RATE}};
        return 0;
    case VIDIOC_REQBUFS:
        ((struct v4l2_requestbuffers *)data)->count = BUFFERS;
        return queued = filled = 0;
    case VIDIOC_QUERYBUF:
        buffer->length = 2 * width * height, buffer->m.offset = buffer->index;
        return 0;
    case VIDIOC_STREAMON:
        streaming = 1, last_number = number_now();
        return 0;
    case VIDIOC_QBUF:
        if (queued == BUFFERS) return EINVAL;
        queue[queued++].index = buffer->index;
        return 0;
    case VIDIOC_DQBUF:
        if (!filled) return EAGAIN;
        buffer->index = queue[0].index, buffer->bytesused = 2 * width * height;
        buffer->flags = V4L2_BUF_FLAG_TIMESTAMP_MONOTONIC;
        buffer->timestamp.tv_sec = queue[0].number / RATE;
        buffer->timestamp.tv_usec = queue[0].number % RATE * 1000000 / RATE;
        paint(memory[buffer->index], signal == 2 ? 0 : queue[0].number);
        if (pixel_format == V4L2_PIX_FMT_MJPEG) {
            FILE *jpeg = fopen(getenv("FAKE_JPEG"), "rb");
            buffer->bytesused = fread(memory[buffer->index], 1, buffer->bytesused, jpeg);
            fclose(jpeg);
        }
        memmove(queue, queue + 1, --queued * sizeof *queue), filled--;
        return 0;
    default: return ENOTTY;
    }
}

int ioctl(int fd, unsigned long request, ...) {
    va_list arguments;
    va_start(arguments, request);
    void *data = va_arg(arguments, void *);
    va_end(arguments);
    int (*real)(int, unsigned long, ...) = dlsym(RTLD_NEXT, "ioctl");
    if (!is_card(fd)) return real(fd, request, data);
    pthread_mutex_lock(&lock);
    /* FFmpeg would be using freed memory, which need not crash by itself. */
    if ((unsigned)request == VIDIOC_STREAMOFF && queued != BUFFERS) {
        fputs("closed while a buffer was still in use\n", stderr);
        abort();
    }
    int error = answer(request, data);
    pthread_mutex_unlock(&lock);
    return error ? (errno = error, -1) : 0;
}

void *mmap64(void *at, size_t size, int access, int flags, int fd, off64_t offset) {
    void *(*real)(void *, size_t, int, int, int, off64_t) = dlsym(RTLD_NEXT, "mmap64");
    if (fd < 0 || !is_card(fd)) return real(at, size, access, flags, fd, offset);
    return memory[offset] = real(NULL, size, access, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}
