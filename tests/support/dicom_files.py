"""DICOM files made with pydicom and GDCM."""

import io

import gdcm
import numpy as np
from PIL import Image
from pydicom import Dataset, FileMetaDataset, encaps, uid


def dicom(path, syntax, pixel_data, shape, **fields):
    data = Dataset()
    data.file_meta = FileMetaDataset()
    data.file_meta.TransferSyntaxUID = syntax
    data.SOPClassUID, data.SOPInstanceUID = uid.VideoEndoscopicImageStorage, uid.generate_uid()
    data.PatientName, (data.NumberOfFrames, data.Rows, data.Columns) = "Surname^Given", shape[:3]
    data.SamplesPerPixel, data.PlanarConfiguration, data.PixelRepresentation = 3, 0, 0
    data.BitsAllocated, data.BitsStored, data.HighBit = 8, 8, 7
    data.PhotometricInterpretation = "YBR_FULL_422" if syntax.is_compressed else "RGB"
    data.PixelData = pixel_data
    data["PixelData"].VR = "OB"
    data.update(fields)
    data.save_as(path, enforce_file_format=True)
    return path


def jpeg_dicom(path, pictures, **fields):
    frames = []
    for picture in pictures:
        Image.fromarray(picture).save(buffer := io.BytesIO(), "JPEG", quality=92, subsampling=1)
        frames.append(buffer.getvalue())
    return dicom(
        path, uid.JPEGBaseline8Bit, encaps.encapsulate(frames), np.shape(pictures), **fields
    )


def raw_dicom(path, pictures, syntax=uid.ExplicitVRLittleEndian, **fields):
    return dicom(path, syntax, np.array(pictures).tobytes(), np.shape(pictures), **fields)


def recompressed(path, syntax):
    reader, change, writer = (
        gdcm.ImageReader(),
        gdcm.ImageChangeTransferSyntax(),
        gdcm.ImageWriter(),
    )
    reader.SetFileName(str(path))
    assert reader.Read()
    change.SetTransferSyntax(gdcm.TransferSyntax(gdcm.TransferSyntax.GetTSType(str(syntax))))
    change.SetInput(reader.GetImage())
    assert change.Change()
    writer.SetFileName(str(path))
    writer.SetFile(reader.GetFile())
    writer.SetImage(change.GetOutput())
    assert writer.Write()
    return path
